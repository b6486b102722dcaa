"""Checking and searching paths by a grid game's rules."""
