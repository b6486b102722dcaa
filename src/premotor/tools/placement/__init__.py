"""The placement solver: a plan says what is wanted, and this says where, in which order and with which grasp.

Start at `solver`. It has two entry points, `solve` for a whole layout and `next_step` for one step, on one pipeline:

1. `language.goals` expands the plan into goals for named objects, in stages if an object has several goals.
2. `checks` refuses what may not or cannot be moved.
3. Each place is anchored to the starting scene, so that it does not shift as objects move.
4. `pose_search` takes the place's candidates, filters them by reach and free space, and reports why none is left.

`solve` runs the search for every goal of a stage (`targets`), and then orders the transfers (`ordering`); `summary`
puts the result into words. `next_step` finds the present stage (`progress`), and runs the search for its first goal
that is not met (`step_selection`). Plans that give their own coordinates go through `primitives`.

The solver never asks a place for its name, so a new place class needs no change here. What depends on the hardware
is behind `end_effectors.interface.EndEffector`. A grasp is chosen in `grasping.selection.choose_grasp`.
"""
