"""Suites for Plan Diffuser: CLIPort's tasks, and the quality of imagined sub-goals."""
