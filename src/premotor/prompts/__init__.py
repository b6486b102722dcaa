"""The text that models are sent, and the parsers of their replies."""
