"""Rehearsal of a plan in a simulated twin of the table."""
