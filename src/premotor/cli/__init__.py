"""The `premotor` command line. `main.py` is the entry point, and `commands/` has one module for each command."""
