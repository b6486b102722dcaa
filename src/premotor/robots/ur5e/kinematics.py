"""Kinematics of the UR5e with its cup pointing down and its elbow up, which has a closed form.

A pose of the cup is its tip's x, y and z in the base frame, in metres, and its yaw in radians.
"""

import math

import numpy as np

from premotor.core.arrays import Array

CUP_LENGTH = 0.13
"""From the flange to the cup's tip, in metres."""
MAX_SPEED = math.pi
"""The speed limit of every joint, in rad/s."""
PARKED = (0.05, 0.42, 0.4)
"""Where the cup's tip waits, out of the camera's view."""

# The arm's dimensions, in metres.
_SHOULDER_HEIGHT = 0.163
_UPPER_ARM = 0.425
_FOREARM = 0.392
_LATERAL_OFFSET = 0.134
"""How far the wrist lies to the side of the plane in which the arm moves."""
_WRIST_LINK = 0.1
"""The length of each of the last two links. With the cup down, one points outwards and one downwards."""
_EXTENSION_RANGE = (0.1, 0.805)
"""The usable distances from the shoulder to the first wrist joint. The arm is straight, and singular, at 0.817."""
_LINK_RADII = (0.075, 0.065, 0.065, 0.065, 0.05, 0.05, 0.05, 0.05, 0.015)
"""Of the skeleton's segments, from the base to the cup."""
_SKELETON_TIP_GAP = 0.01
"""The skeleton ends this far above the cup's tip."""


def can_reach(x: float, y: float, z: float) -> bool:
    """Return whether the cup's tip can be put at a point."""
    radial, rise = _wrist_from_shoulder(x, y, z)
    least, most = _EXTENSION_RANGE
    return radial > 0 and least <= math.hypot(radial, rise) <= most


def inverse_kinematics(x: float, y: float, z: float, yaw: float = 0.0) -> Array:
    """Return the six joint positions for a pose of the cup.

    A point that is too far out is drawn in towards the base, at the same height.
    """
    radial, rise = _wrist_from_shoulder(x, y, z)
    radial = min(radial, math.sqrt(_EXTENSION_RANGE[1] ** 2 - rise**2))
    pan = math.atan2(y, x) - math.atan2(_LATERAL_OFFSET, radial + _WRIST_LINK)
    elbow = math.acos((radial**2 + rise**2 - _UPPER_ARM**2 - _FOREARM**2) / (2 * _UPPER_ARM * _FOREARM))
    lift = -math.atan2(rise, radial) - math.atan2(_FOREARM * math.sin(elbow), _UPPER_ARM + _FOREARM * math.cos(elbow))
    return np.array([pan - math.pi, lift, elbow, -math.pi / 2 - lift - elbow, -math.pi / 2, pan - yaw])


def forward_kinematics(joints: Array) -> Array:
    """Return the cup's x, y, z and yaw, for joint positions at which it points down."""
    pan, lift, elbow = joints[0] + math.pi, joints[1], joints[2]
    radial = _UPPER_ARM * math.cos(lift) + _FOREARM * math.cos(lift + elbow) + _WRIST_LINK
    rise = -_UPPER_ARM * math.sin(lift) - _FOREARM * math.sin(lift + elbow)
    xy = complex(radial, _LATERAL_OFFSET) * np.exp(1j * pan)
    return np.array([xy.real, xy.imag, rise + _SHOULDER_HEIGHT - CUP_LENGTH - _WRIST_LINK, pan - joints[5]])


def skeleton(joints: Array) -> tuple[Array, Array, Array]:
    """Describe the arm as a chain of capsules, for collision checks.

    Returns:
        The chain's corners from the base to the cup, shape (10, 3); the radius of each segment, shape (9,); and the
        tip's 4 x 4 pose, whose z axis points up.
    """
    x, y, z, yaw = forward_kinematics(joints)
    # A horizontal position is a complex number, whose real part points outwards before the pan rotates it.
    pan_rotation, lift = np.exp(1j * (joints[0] + math.pi)), joints[1]
    sideways = _LATERAL_OFFSET * 1j
    elbow_radial, elbow_height = _UPPER_ARM * math.cos(lift), _SHOULDER_HEIGHT - _UPPER_ARM * math.sin(lift)
    wrist_radial, wrist_height = (complex(x, y) / pan_rotation).real - _WRIST_LINK, z + CUP_LENGTH + _WRIST_LINK
    chain = [
        (0j, 0.0),
        (0j, _SHOULDER_HEIGHT),
        (sideways, _SHOULDER_HEIGHT),
        (elbow_radial + sideways, elbow_height),
        (elbow_radial, elbow_height),
        (wrist_radial, wrist_height),
        (wrist_radial + sideways, wrist_height),
        (wrist_radial + _WRIST_LINK + sideways, wrist_height),
    ]
    corners = [((xy * pan_rotation).real, (xy * pan_rotation).imag, height) for xy, height in chain]
    corners += [(x, y, z + CUP_LENGTH), (x, y, z + _SKELETON_TIP_GAP)]
    tip_pose = np.eye(4)
    tip_pose[:2, :2] = [[math.cos(yaw), -math.sin(yaw)], [math.sin(yaw), math.cos(yaw)]]
    tip_pose[:3, 3] = x, y, z
    return np.array(corners), np.array(_LINK_RADII), tip_pose


def _wrist_from_shoulder(x: float, y: float, z: float) -> tuple[float, float]:
    """Return how far out and up from the shoulder the first wrist joint is, with the cup's tip at a point."""
    radial = math.sqrt(max(x * x + y * y - _LATERAL_OFFSET**2, 0)) - _WRIST_LINK
    return radial, z + CUP_LENGTH + _WRIST_LINK - _SHOULDER_HEIGHT


HOME = inverse_kinematics(*PARKED)
"""The joint positions at which every motion starts and ends."""
