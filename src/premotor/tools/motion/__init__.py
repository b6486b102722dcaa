"""Motion planning, limit checks and execution.

`transfer` describes one pick and place. `planner` turns it into the FR3's `actions`, along one of the `routes`, and
`suction_routes` does the same for the UR5e. `limit_guard` checks every path against the safety limits. `executor`
sends an action to the arm at most once, `retreat` brings a stopped arm home, and `export` writes a motion to files.
"""
