"""Checks and corrections of a camera's calibration."""
