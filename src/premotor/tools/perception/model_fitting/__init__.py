"""Detection of objects whose models are known: each model is fitted to the points, and checked by its appearance."""
