"""Follows the arm while it moves, from what it is sent. A driver cannot be asked for its joints during a motion."""

import time
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.robots.interface import Trajectory
from premotor.robots.physics.simulation import TICK
from premotor.robots.ur5e.kinematics import forward_kinematics
from premotor.web.scene.animation import Animation

_SAMPLES = 7
"""A trajectory is found in the rehearsal by its joint positions at this many times."""
_SLACK = 0.5
"""Seconds before the present moment at which that search starts, since the twin lags behind what it is sent."""
_MAX_DEVIATION = 0.1
"""In radians. A trajectory that is nowhere this close to the rehearsal is no part of it, such as a camera's move."""


@dataclass(frozen=True)
class _Leg:
    """A trajectory in progress: its path, its duration, the clock at its start, and its time in the rehearsal."""

    path: CubicSpline
    duration: float
    started: float
    rehearsed_at: float | None

    @property
    def elapsed(self) -> float:
        return min(time.monotonic() - self.started, self.duration)


class LiveMotion:
    """A `MotionObserver`. The arm is drawn on the path that it was sent, and the objects as that path was rehearsed.

    A plan for a suction cup has no rehearsal, so its load moves with the cup.
    """

    def __init__(self) -> None:
        self._animation: Animation | None = None
        self._step = 0
        self._placed_steps: frozenset[int] = frozenset()
        self._leg: _Leg | None = None
        self._joints: Array | None = None
        self._time = 0.0
        self._picked_at: Array | None = None

    @property
    def joints(self) -> Array | None:
        """The arm's joint positions now, or None if it has not moved yet."""
        leg = self._leg
        return np.array(leg.path(leg.elapsed)) if leg else self._joints

    @property
    def time(self) -> float:
        """The moment of the rehearsal that the arm has reached."""
        leg = self._leg
        return leg.rehearsed_at + leg.elapsed if leg and leg.rehearsed_at is not None else self._time

    def is_following(self, animation: Animation) -> bool:
        """Tell whether the arm has begun to carry out a table's plan."""
        return animation is self._animation

    def object_poses(self, animation: Animation) -> dict[str, Array]:
        """Return the poses that a table's objects have now."""
        if not self.is_following(animation):
            return animation.objects_at(animation.start)
        poses, joints, picked_at = animation.objects_at(self.time), self.joints, self._picked_at
        poses |= {target.id: target.pose for target in animation.targets if target.step in self._placed_steps}
        if picked_at is not None and joints is not None:
            load = next(target.id for target in animation.targets if target.step == self._step)
            poses[load] = poses[load] + np.r_[forward_kinematics(joints)[:3] - picked_at, 0, 0, 0, 0]
        return poses

    def arm_qpos(self, animation: Animation, home: Array) -> Array:
        """Return the arm's joints, with the gripper's as they were at this moment of a table's rehearsal."""
        rehearsed = animation.arm_at(self.time if self.is_following(animation) else animation.start)
        qpos, joints = np.array(home if rehearsed is None else rehearsed), self.joints
        if joints is not None:
            qpos[: len(joints)] = joints
        return qpos

    def begin_step(self, animation: Animation, step: int) -> None:
        """Take the table of the plan that is being carried out, and the number of the step that is about to be sent."""
        if not self.is_following(animation):
            self._picked_at, self._placed_steps = None, frozenset()
            self._animation, self._time = animation, animation.start
        self._step = step

    def correct(self, joints: Array) -> None:
        """Take measured joint positions in place of those that were sent."""
        self._joints = joints

    def on_trajectory(self, trajectory: Trajectory) -> None:
        """Start to follow a trajectory."""
        path, duration = CubicSpline(trajectory.times, trajectory.positions, bc_type="clamped"), trajectory.times[-1]
        self._leg = _Leg(path, duration, time.monotonic(), self._find_in_rehearsal(path, duration))

    def on_rest(self, has_arrived: bool) -> None:
        """Stay at the trajectory's end, or where the arm was stopped."""
        if leg := self._leg:
            elapsed = leg.duration if has_arrived else leg.elapsed
            self._joints = np.array(leg.path(elapsed))
            if leg.rehearsed_at is not None:
                self._time = leg.rehearsed_at + elapsed
        self._leg = None

    def on_suction(self, is_holding: bool) -> None:
        """Let the load follow the cup, or leave it at its target."""
        if self._picked_at is not None and not is_holding:
            self._placed_steps |= {self._step}
        self._picked_at = forward_kinematics(self._joints)[:3] if is_holding and self._joints is not None else None

    def _find_in_rehearsal(self, path: CubicSpline, duration: float) -> float | None:
        """Return the time, from the present moment on, at which the twin made the same motion."""
        if self._animation is None:
            return None
        starts = np.arange(self._time - _SLACK, self._animation.seconds, TICK)
        offsets = np.linspace(0, duration, _SAMPLES)
        rehearsed = self._animation.arm_at(starts[:, None] + offsets)
        if rehearsed is None or not len(starts):
            return None
        sent = path(offsets)
        deviations = np.abs(rehearsed[..., : sent.shape[1]] - sent).max(axis=(1, 2))
        return float(starts[deviations.argmin()]) if deviations.min() < _MAX_DEVIATION else None
