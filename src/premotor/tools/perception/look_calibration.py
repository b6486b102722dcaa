"""Works out what a look says of its own calibration: the table's height, and how far positions may be off."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from premotor.robots.interface import Frame

HEIGHT_NOISE = 0.003
"""A table that seems to be within this of the base's level, in metres, is taken to be level with it."""
MIN_CALIBRATION_ERROR = 0.002
"""The error that is assumed of a real camera that guides an arm, in metres. A careful calibration leaves as much."""

_DECIMALS = 4


class LookCalibration(NamedTuple):
    """The table top's height above the arm's base, and the error that clearances must allow for, in metres."""

    table_height: float
    error: float


def measure_table_height(frames: Sequence[Frame]) -> float:
    """Return the table top's height above the base in some levelled views, in metres; 0 if it is within the noise."""
    height = fmean(frame.table_height for frame in frames)
    return round(height, _DECIMALS) if abs(height) > HEIGHT_NOISE else 0.0


def assess_calibration(frames: Sequence[Frame], view_shift: float, known_error: float, exact: bool) -> LookCalibration:
    """Combine the views' measurements. Each sign of error is of the same camera, so the largest one counts.

    Args:
        frames: The levelled views. Those that have joint positions are from an arm's camera.
        view_shift: How far they disagreed, in metres. Merging them moved each by up to half of it.
        known_error: The error that was measured beforehand, in metres.
        exact: Whether the depth has no noise, as only a simulator's has.
    """
    height, errors = measure_table_height(frames), [known_error]
    if not exact:
        errors += [view_shift / 2, *(abs(frame.table_height - height) for frame in frames)]
        if any(frame.joints is not None for frame in frames):
            errors.append(MIN_CALIBRATION_ERROR)
    return LookCalibration(height, round(max(errors), _DECIMALS))
