"""Checks paths against a grid game's rules, and searches for paths among its legal moves."""
