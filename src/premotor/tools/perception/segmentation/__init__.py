"""Splits pictures into objects, with SAM 2.1 and depth."""
