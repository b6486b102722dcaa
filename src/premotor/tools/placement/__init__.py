"""Where and how to hold and set down objects."""
