"""Builds shapes from points, finds them again, and maps what was out of sight."""
