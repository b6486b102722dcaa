"""Inverse kinematics of the UR5e with its cup pointing down and its elbow up, which has a closed form."""

import math

import numpy as np

from premotor.core.arrays import Array

CUP_LENGTH = 0.13
MAX_SPEED = math.pi

_SHOULDER, _UPPER_ARM, _FOREARM, _SIDEWAYS, _WRIST = 0.163, 0.425, 0.392, 0.134, 0.1
_STRETCH = (0.1, 0.805)
"""From the shoulder to the first wrist joint. The arm is straight, and singular, at 0.817."""


def _wrist(x: float, y: float, z: float) -> tuple[float, float]:
    """How far out and up from the shoulder the first wrist joint is, with the cup's tip at that point."""
    return math.sqrt(max(x * x + y * y - _SIDEWAYS**2, 0)) - _WRIST, z + CUP_LENGTH + _WRIST - _SHOULDER


def can_reach(x: float, y: float, z: float) -> bool:
    out, up = _wrist(x, y, z)
    return out > 0 and _STRETCH[0] <= math.hypot(out, up) <= _STRETCH[1]


def joints_at(x: float, y: float, z: float, yaw: float = 0.0) -> Array:
    """A point that is too far out is drawn in towards the base, at the same height."""
    out, up = _wrist(x, y, z)
    out = min(out, math.sqrt(_STRETCH[1] ** 2 - up**2))
    pan = math.atan2(y, x) - math.atan2(_SIDEWAYS, out + _WRIST)
    elbow = math.acos((out**2 + up**2 - _UPPER_ARM**2 - _FOREARM**2) / (2 * _UPPER_ARM * _FOREARM))
    lift = -math.atan2(up, out) - math.atan2(_FOREARM * math.sin(elbow), _UPPER_ARM + _FOREARM * math.cos(elbow))
    return np.array([pan - math.pi, lift, elbow, -math.pi / 2 - lift - elbow, -math.pi / 2, pan - yaw])


def tip_at(joints: Array) -> Array:
    """The x, y, z and yaw that `joints_at` takes to these joints."""
    pan, lift, elbow = joints[0] + math.pi, joints[1], joints[2]
    out = _UPPER_ARM * math.cos(lift) + _FOREARM * math.cos(lift + elbow) + _WRIST
    up = -_UPPER_ARM * math.sin(lift) - _FOREARM * math.sin(lift + elbow)
    point = complex(out, _SIDEWAYS) * np.exp(1j * pan)
    return np.array([point.real, point.imag, up + _SHOULDER - CUP_LENGTH - _WRIST, pan - joints[5]])


PARKED = (0.05, 0.42, 0.4)
"""Where the cup waits, out of the camera's view."""
HOME = joints_at(*PARKED)


def skeleton(joints: Array) -> tuple[Array, Array, Array]:
    """Points from the base to the cup's tip, the radius of the arm between each two, and the tip's pose."""
    x, y, z, yaw = tip_at(joints)
    pan, lift = np.exp(1j * (joints[0] + math.pi)), joints[1]
    elbow = _UPPER_ARM * math.cos(lift), _SHOULDER - _UPPER_ARM * math.sin(lift)
    out, high = (complex(x, y) / pan).real - _WRIST, z + CUP_LENGTH + _WRIST
    chain = [
        *((0j, 0.0), (0j, _SHOULDER), (_SIDEWAYS * 1j, _SHOULDER), (elbow[0] + _SIDEWAYS * 1j, elbow[1])),
        *((elbow[0], elbow[1]), (out, high), (out + _SIDEWAYS * 1j, high), (out + _WRIST + _SIDEWAYS * 1j, high)),
    ]
    corners = [((at * pan).real, (at * pan).imag, up) for at, up in chain] + [(x, y, z + CUP_LENGTH), (x, y, z + 0.01)]
    tip = np.eye(4)
    tip[:2, :2], tip[:3, 3] = [[math.cos(yaw), -math.sin(yaw)], [math.sin(yaw), math.cos(yaw)]], (x, y, z)
    return np.array(corners), np.array([0.075, 0.065, 0.065, 0.065, 0.05, 0.05, 0.05, 0.05, 0.015]), tip
