"""The dimensions of the Franka Hand and its wrist camera, in metres.

In the tool frame the origin is the tool point between the finger pads, z points out of the hand, the fingers close
along y, and the camera is at +x. A width is along x, a length is along y, and a height is along -z from the tool point.
"""

PAD_HALF_SIZE = 0.009
"""Half the side of a finger's square pad."""

FINGERTIP_DEPTH = 0.009
"""How far the fingertips extend beyond the tool point."""
FINGER_HALF_WIDTH = 0.01
FINGER_THICKNESS = 0.017
"""A finger's extent in the closing direction."""
FINGERTIP_THICKNESS = 0.011
FINGERTIP_HEIGHT = 0.007
"""Below this height a finger has only `FINGERTIP_THICKNESS`."""

PALM_HEIGHT = 0.037
"""Where the palm begins."""
PALM_HALF_WIDTH = 0.03
PALM_HALF_LENGTH = 0.102

CAMERA_HEIGHT = 0.074
"""Where the camera begins."""
CAMERA_EXTENT = 0.056
"""The x of the camera's outer face."""
CAMERA_HALF_LENGTH = 0.045
