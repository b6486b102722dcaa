"""Perception, layout, rehearsal and execution."""
