"""Object models: the built-in catalogue, and a user's meshes and photos."""
