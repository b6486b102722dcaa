"""The simulated worlds, with their ground truth, and the scene files that set them up."""
