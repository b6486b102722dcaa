"""Scorers, which judge the true positions of objects.

They share no code with the solver, so that a mistake in one cannot hide a mistake in the other. An import contract
enforces it. Positions are in the robot's base frame, in metres.
"""
