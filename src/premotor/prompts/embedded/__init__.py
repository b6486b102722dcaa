"""What the embedded model is asked, and how its replies become plans for the table at hand."""
