"""Prompt text, reply formats and their parsers."""
