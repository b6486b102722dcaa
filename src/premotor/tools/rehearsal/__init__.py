"""Rehearsal of a plan in a simulated twin of the table.

`twin` runs the motion, while `contacts` and `stability` check it. `result` holds what came of it, and `record` stores
that. `scene_changes` tells whether the real table still matches the one that was rehearsed on.
"""
