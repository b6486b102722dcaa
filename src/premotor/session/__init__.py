"""Run options, thread storage, and the assembly of world, arm, model and graph."""
