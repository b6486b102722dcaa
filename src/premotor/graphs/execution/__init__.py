"""The execution flow that both arm methods share."""
