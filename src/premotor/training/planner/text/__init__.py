"""The raw material of a request: templates, nouns, numbers and typing mistakes."""
