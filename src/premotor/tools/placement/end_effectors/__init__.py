"""What the solver needs to know about the hardware: the `EndEffector` interface, a parallel jaw and a suction cup."""
