"""The data generators and training recipes of the shipped weights."""
