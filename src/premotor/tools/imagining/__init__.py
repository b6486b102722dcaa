"""Plan Diffuser's tools: the next step's geometry, its imagined picture, and the checks on both."""
