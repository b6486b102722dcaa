"""The language that every model replies in."""
