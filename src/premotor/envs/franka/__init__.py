"""A Franka FR3 at a table, in MuJoCo."""
