"""Other people's simulators as robots. Each runs in an environment and a process of its own."""
