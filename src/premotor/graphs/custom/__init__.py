"""The graph of a method that a user supplies from outside the package."""
