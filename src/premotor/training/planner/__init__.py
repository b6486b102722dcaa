"""The recipe for the embedded model's adapter."""
