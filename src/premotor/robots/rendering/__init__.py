"""RGB-D rendering of object and arm models, for the simulated worlds and for reference views."""
