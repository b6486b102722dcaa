"""People's words, and the plan language."""
