"""Users' drivers of real robots: `loading` imports and starts one, and `checked_robot` checks all that it returns."""
