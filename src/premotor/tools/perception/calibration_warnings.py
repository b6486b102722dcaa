"""Says so when what the cameras saw contradicts their calibration."""

import math
from collections.abc import Sequence
from statistics import median

from premotor.robots.calibration.depth_alignment import depth_shift
from premotor.robots.interface import Frame
from premotor.tools.perception.detector import Detection
from premotor.tools.perception.preprocessing.tabletop import table_views

_MAX_VIEW_SHIFT = 0.01
_MAX_DEPTH_SHIFT = 4
"""In pixels, for a picture that is 640 wide."""
_MAX_SCALE_ERROR = 0.07


def about_views(shift: float) -> list[str]:
    if shift < _MAX_VIEW_SHIFT:
        return []
    return [
        f"The views disagree by {1000 * shift:.0f} mm on where things stand. I have merged them, "
        "but positions may be off by as much; check the camera's pose."
    ]


def about_depth(frames: Sequence[Frame]) -> list[str]:
    view = table_views(frames[:1])[0]
    if view.raised.sum() < 1500:
        return []
    shift = math.hypot(*depth_shift(view.frame, view.above))
    if shift < _MAX_DEPTH_SHIFT * view.frame.depth.shape[1] / 640:
        return []
    return [f"The depth lies {shift:.0f} pixels beside the colour picture; record the depth aligned to the colour."]


def about_sizes(found: Sequence[Detection]) -> list[str]:
    """One object may be a look-alike of another size, so it takes two that are wrong in the same way."""
    scales = [each.scale for each in found if each.scale]
    if len(scales) < 2 or abs((scale := median(scales)) - 1) < _MAX_SCALE_ERROR:
        return []
    if sum((each - 1) / (scale - 1) > 0.5 for each in scales) < max(2, 0.6 * len(scales)):
        return []
    return [
        f"Known objects measure {100 * abs(scale - 1):.0f}% too {'large' if scale > 1 else 'small'}, "
        "so positions are off too; check the focal lengths and the depth scale."
    ]
