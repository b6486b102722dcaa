"""Detection of objects whose models are known."""
