"""Data types and file readers that every other package may use."""
