"""One module for each command.

Each module defines `command`, a click command that returns the exit status. A module imports heavy libraries inside
its functions, so that help, shell completion and input errors are instant.
"""
