"""Perception: from RGB-D frames to named objects with shapes and stable ids.

Start with `perceptor.py`, which takes the frames and builds the scene, and `interface.py`, which defines what a
detector is. `detector_factory.py` chooses among the detectors:

- `open_detector.py` is the default for perspective RGB-D frames. It fits known models (`model_fitting/`), and then
  segments (`segmentation/`), names (`naming/`) and reconstructs (`reconstruction/`) whatever is left.
- `topdown/` is the default for height maps seen from straight above.
- `grounded_sam/` holds the optional detectors that use Grounding DINO and SAM.
- `external_detector.py` runs a detector that the user supplies.

Positions are in the robot's base frame and in metres, with the table top at z = 0.
"""
