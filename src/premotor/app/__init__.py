"""The command line, the Python entry points and the run report."""
