"""Motion planning, limit checks and execution."""
