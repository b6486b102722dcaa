"""Builds shapes from points, finds them again in later views, and maps what was out of sight."""
