"""The grid path-planning graph."""
