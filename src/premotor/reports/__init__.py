"""HTML reports, pictures and videos of runs and evaluations."""
