"""Data generators and recipes for the shipped weights."""
