"""A Ravens-style table in PyBullet: a UR5e with a suction cup, under a camera that looks straight down."""
