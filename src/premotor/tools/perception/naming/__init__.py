"""Gives objects their names and colours, and finds the objects that a phrase means."""
