"""The Plan Diffuser graph."""
