"""Times joint paths within the FR3's limits. A joint's speed limit shrinks as it nears the stop that it moves towards.

The limits are those of libfranka's `rate_limiting.h`. System images from 5.9 allow a little more near the stops.
"""

import math

import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.core.faults import Fault, FaultKind, Quantity
from premotor.robots.fr3.model import MAX_ACCELERATION, MAX_SPEED
from premotor.robots.interface import Trajectory

LIMIT_SHARE = 0.4
"""The share of the FR3's speed and acceleration limits that motions use."""
MAX_DURATION = 20.0
"""A trajectory that would take longer than this, in seconds, passes too near a joint's stop."""

# A joint may move at `sqrt(2 * deceleration * distance to the stop) - offset`, so that it can always brake in time.
_LOWER_STOPS = np.array([-2.7501, -1.7918, -2.9065, -3.0481, -2.8101, 0.54092, -3.0196])
_UPPER_STOPS = np.array([2.7501, 1.7918, 2.9065, -0.1458, 2.8101, 4.5205, 3.0196])
_DECELERATIONS = np.array([6.0, 2.585, 3.5, 4.0, 17.0, 5.5, 17.0])
_SPEED_OFFSETS = np.array([0.3, 0.2, 0.2, 0.3, 0.35, 0.35, 0.35])

_STANDSTILL = 1e-5
"""A joint that is slower than this, in rad/s, counts as at rest, which is allowed even at its stop."""
_HEADROOM = 1.01
"""A factor on the duration. It covers peaks between the measured points, and the rounding of a stored trajectory."""
_MIN_DURATION = 0.3
"""The least time that a trajectory takes, in seconds."""
_MIN_SEGMENT_LENGTH = 1e-6
"""Radians added to each segment's length, so that the spline's knots rise even if a waypoint is repeated."""
_BASE_SAMPLES = 12
"""A trajectory has this many samples, and two more for each waypoint."""
_CHECKS_PER_SEGMENT = 16
"""The number of points between two samples at which the speed and the acceleration are measured."""


def speed_limits(positions: Array, velocities: Array) -> Array:
    """Return each joint's speed limit in rad/s, at its position and in the direction of its velocity.

    Args:
        positions: Joint positions in radians, shape (..., 7).
        velocities: Of the same shape. Only their signs matter.
    """
    to_stop = np.where(velocities > 0, _UPPER_STOPS - positions, positions - _LOWER_STOPS)
    return np.clip(np.sqrt(2 * _DECELERATIONS * np.maximum(to_stop, 0)) - _SPEED_OFFSETS, 0, MAX_SPEED)


def time_parameterize(waypoints: Array) -> Trajectory:
    """Fit a smooth trajectory through joint waypoints, within 40% of the FR3's speed and acceleration limits.

    The path is a cubic spline, which is traversed with a minimum-jerk profile from rest to rest.

    Args:
        waypoints: Joint positions in radians, shape (N, 7) with N of at least 2.

    Raises:
        Fault: If a joint comes so near its stop that the motion would take longer than `MAX_DURATION`.
    """
    segment_lengths = np.linalg.norm(np.diff(waypoints, axis=0), axis=1) + _MIN_SEGMENT_LENGTH
    arc_length = np.r_[0, np.cumsum(segment_lengths)]
    phase = np.linspace(0, 1, _BASE_SAMPLES + 2 * len(waypoints))
    minimum_jerk = 10 * phase**3 - 15 * phase**4 + 6 * phase**5
    return _scale_time(phase, CubicSpline(arc_length / arc_length[-1], waypoints)(minimum_jerk))


def reverse_trajectory(trajectory: Trajectory) -> Trajectory:
    """Return the same path backwards. It is timed afresh, since the speed limits depend on the direction.

    Raises:
        Fault: As `time_parameterize` does.
    """
    return _scale_time(1 - trajectory.times[::-1] / trajectory.times[-1], trajectory.positions[::-1])


def _scale_time(phase: Array, positions: Array) -> Trajectory:
    """Give samples at phases from 0 to 1 the shortest duration that keeps the limits."""
    path = CubicSpline(phase, positions, bc_type="clamped")
    dense_phase = np.linspace(0, 1, _CHECKS_PER_SEGMENT * (len(phase) - 1) + 1)
    angles, rates = path(dense_phase), path(dense_phase, 1)
    allowed = np.maximum(LIMIT_SHARE * speed_limits(angles, rates), _STANDSTILL)
    durations = np.abs(rates) / allowed
    if durations.max() > MAX_DURATION:
        point, joint = np.unravel_index(durations.argmax(), durations.shape)
        raise Fault(
            f"joint {joint + 1} comes too near its stop to keep its speed limit",
            FaultKind.JOINT_LIMIT,
            quantity=Quantity(f"joint {joint + 1}", float(angles[point, joint]), "rad"),
            suggestion="Choose another spot.",
        )
    duration_for_acceleration = math.sqrt(np.abs(path(dense_phase, 2)).max() / MAX_ACCELERATION / LIMIT_SHARE)
    return Trajectory(phase * _HEADROOM * max(durations.max(), duration_for_acceleration, _MIN_DURATION), positions)
