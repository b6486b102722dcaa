"""Grasp candidates for a parallel-jaw gripper, and their clearance."""
