"""Generators of sub-goal pictures."""
