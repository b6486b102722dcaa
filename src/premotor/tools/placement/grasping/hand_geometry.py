"""The dimensions of the Franka Hand and its wrist camera, in metres.

In the tool frame the origin is the tool point between the finger pads, z points out of the hand, the fingers close
along y, and the camera is at +x. A width is along x, a length is along y, and a height is along -z from the tool point.
"""

import numpy as np
from numpy.typing import ArrayLike

from premotor.core.arrays import Array

PAD_HALF_SIZE = 0.009
"""Half the side of a finger's square pad."""

FINGERTIP_DEPTH = 0.009
"""How far the fingertips extend beyond the tool point."""
FINGER_HALF_WIDTH = 0.0105
FINGERTIP_THICKNESS, FINGER_THICKNESS = 0.015, 0.026
"""A finger's extent in the closing direction, from the face of its pad: at its tip, and at its root."""
TAPER_HEIGHTS = (0.009, 0.024)
"""Between these heights a finger thickens evenly from the one to the other."""

PALM_HEIGHT = 0.037
"""Where the palm begins."""
PALM_HALF_WIDTH = 0.03
PALM_HALF_LENGTH = 0.102

CAMERA_HEIGHT = 0.074
"""Where the camera begins."""
CAMERA_EXTENT = 0.056
"""The x of the camera's outer face."""
CAMERA_HALF_LENGTH = 0.045


def finger_thickness(height: ArrayLike) -> Array:
    """Return a finger's extent in the closing direction at each height above the tool point."""
    return np.asarray(np.interp(np.asarray(height, float), TAPER_HEIGHTS, (FINGERTIP_THICKNESS, FINGER_THICKNESS)))
