"""Grasps for the parallel-jaw hand. A grasp is chosen in `selection.choose_grasp`.

- `selection`: chooses one grasp for a transfer, by clearance, reach and earlier failures.
- `candidates`: lists an object's grasps. The catalogue states them for its types, `mesh_grasps` finds them on a
  user's mesh, and `grasp_sampling` samples them on a shape that was measured from points.
- `hand_clearance`: finds what the hand would hit. `hand_geometry` gives the hand's dimensions.
"""
