"""Loading and checking the drivers of real robots."""
