"""Robots, their cameras and their calibration."""
