"""Simulated worlds and the object catalogue."""
