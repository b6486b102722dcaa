"""Checks what the cameras saw against their calibration. Each check returns one warning for the user, or none."""

import math
from collections.abc import Sequence
from statistics import median

from premotor.robots.calibration.depth_alignment import depth_shift
from premotor.robots.interface import Frame
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.preprocessing.tabletop import measure_table_views

_MAX_VIEW_SHIFT = 0.01  # m.
_MAX_DEPTH_SHIFT = 4  # px, in an image of the reference width.
_REFERENCE_WIDTH = 640  # px.
_MIN_OBJECT_PIXELS = 1500  # With fewer, the shift between depth and colour is not measured.
_MAX_SCALE_ERROR = 0.07  # The relative error in the size of known objects.
_MIN_ERROR_SHARE = 0.5  # An object agrees with the median error if it has this share of it, with the same sign.
_MIN_AGREEING_SHARE = 0.6  # This share of the known objects must agree,
_MIN_AGREEING = 2  # and at least two, since a single one may be a look-alike of another size.


def check_view_alignment(shift: float) -> list[str]:
    """Warn if a view had to be shifted far to agree with the others. `shift` is in metres."""
    if shift < _MAX_VIEW_SHIFT:
        return []
    return [
        f"The views disagree by {1000 * shift:.0f} mm on where things stand. I have merged them, "
        "but positions may be off by as much; check the camera's pose."
    ]


def check_table_height(height: float) -> list[str]:
    """Say that the table is above or below the base. `height` is in metres, and 0 if it is within the noise."""
    if not height:
        return []
    return [
        f"The table measures {1000 * abs(height):.0f} mm {'above' if height > 0 else 'below'} the arm's base. The arm "
        "allows for that, and heights are given from the table top. If the two are level, the camera's pose is wrong."
    ]


def check_depth_alignment(frames: Sequence[Frame]) -> list[str]:
    """Warn if the first frame's depth image is offset from its colour image."""
    view = measure_table_views(frames[:1])[0]
    if view.raised.sum() < _MIN_OBJECT_PIXELS:
        return []
    shift = math.hypot(*depth_shift(view.frame, view.above))
    if shift < _MAX_DEPTH_SHIFT * view.frame.depth.shape[1] / _REFERENCE_WIDTH:
        return []
    return [f"The depth lies {shift:.0f} pixels beside the colour picture; record the depth aligned to the colour."]


def check_object_sizes(detections: Sequence[Detection]) -> list[str]:
    """Warn if objects of known size measure consistently too large or too small."""
    scales = [detection.scale for detection in detections if detection.scale]
    if len(scales) < _MIN_AGREEING:
        return []
    error = median(scales) - 1
    if abs(error) < _MAX_SCALE_ERROR:
        return []
    agreeing = sum((scale - 1) / error > _MIN_ERROR_SHARE for scale in scales)
    if agreeing < max(_MIN_AGREEING, _MIN_AGREEING_SHARE * len(scales)):
        return []
    return [
        f"Known objects measure {100 * abs(error):.0f}% too {'large' if error > 0 else 'small'}, "
        "so positions are off too; check the focal lengths and the depth scale."
    ]
