"""The Franka FR3 with its hand: description, kinematics and simulated controller."""
