"""Plan Diffuser's tools: sub-goal pictures, the checks on them, and the policy that follows them.

A `view` is a picture from above with the objects that are detected in it. `generation` imagines the picture after one
move, `checks` compares it with what was asked for, and `policy` finds the pick and place between two pictures.
`transporter` and `cliport` are the baselines, which have no sub-goal.
"""
