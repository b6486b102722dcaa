"""Prepares RGB-D frames for detection: depth filtering, the table top, masks and point clouds."""
