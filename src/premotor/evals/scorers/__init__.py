"""Scorers that judge true positions and share no code with the solver."""
