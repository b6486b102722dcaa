"""The `premotor` command line."""
