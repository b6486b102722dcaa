"""A user's own suite: a YAML file of cases, or a scene generator and a scorer in Python."""
