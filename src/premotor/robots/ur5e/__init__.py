"""The UR5e with a suction cup: description, kinematics and its pick-and-place primitive."""
