"""Drives robosuite's Panda through that simulator's joint-position controller, and renders its RGB-D cameras.

LIBERO is built on robosuite 1.4, so both benchmarks share this. Positions are in the cell's frame, whose origin is on
the table top, under the arm's base.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from robosuite.utils import camera_utils
from scipy.interpolate import CubicSpline

from ..serving import FatalError, RequestError, is_request_waiting

Array = NDArray[np.float64]

STIFFNESS = 150.0
CONTROLLER = {"type": "JOINT_POSITION", "kp": STIFFNESS, "output_min": -1.0, "output_max": 1.0}
"""The changes to the controller's defaults. An action is then a joint's whole error in radians, up to one."""
CAMERAS = ("robot0_eye_in_hand", "agentview")
WIDTH, HEIGHT = 640, 480
COLOR_SCALE = 3
"""The depth has that size, and the colour has this many times its rows and columns, so that labels can be read."""

_MAX_OPENING = 0.08
_OPEN, _HOLD, _CLOSE = -1.0, 0.0, 1.0
_WIDTH_SLACK = 0.002
"""The fingers open in steps of about a centimetre. They stop at the first that is not this much too narrow. Metres."""
_RESTING_SPEED, _RESTING_FINGER_SPEED = 0.02, 0.004
"""In rad/s, and in m/s."""
_MAX_SETTLING_STEPS = 20


class SimulatedPanda:
    """The service of a bridge. A subclass's `connect` makes the environment and calls `start`."""

    def start(self, env: Any, mount_height: float) -> None:
        """Take an environment that is at an episode's initial state, whose arm's base is this high above the table."""
        self._env, self._robot = env, env.robots[0]
        self._origin = env.sim.data.get_body_xpos("robot0_link0") - (0, 0, mount_height)
        self._period = 1 / env.control_freq
        self._goal = self._joints()
        self._steps = 0
        self._first_success: int | None = None
        self._film: list[bytes] = []
        self._film_interval = 0
        env.sim.model.vis.quality.offsamples = 0  # Reducing the large picture smooths its edges, in less time.
        for name in env.observation_names:  # Nothing reads them, and they cost a third of a step's time.
            env.modify_observable(name, "enabled", False)
        self.grip(_MAX_OPENING)

    # The robot

    def joints(self) -> list[float]:
        """Return the joint positions."""
        return list(self._joints().tolist())

    def fingers(self) -> float:
        """Return the distance between the fingers."""
        left, right = self._env.sim.data.qpos[7:9]
        return float(np.clip(left - right, 0, _MAX_OPENING))

    def follow(self, times: Sequence[float], positions: Sequence[Sequence[float]]) -> None:
        """Send one set-point for each control period. Each leads the path by what the critically damped servo lags."""
        path = CubicSpline(times, positions, bc_type="clamped")
        for time in np.arange(self._period / 2, times[-1], self._period):
            if is_request_waiting():
                raise RequestError("the motion was interrupted")
            self._goal = path(time) + 2 * path(time, 1) / math.sqrt(STIFFNESS) + path(time, 2) / STIFFNESS
            self._step(_HOLD)
        self._goal = np.array(positions[-1])
        self._settle()

    def grip(self, width: float) -> float:
        """Drive the fingers to the narrowest set-point that gives this width, or squeeze if it is 0."""
        while self._finger_setpoint() > width + _WIDTH_SLACK / 2:
            self._step(_CLOSE)
        while self._finger_setpoint() < min(width, _MAX_OPENING) - _WIDTH_SLACK:
            self._step(_OPEN)
        self._settle()
        return self.fingers()

    def stop(self) -> None:
        """Hold the arm where it is."""
        self._goal = self._joints()
        self._settle()

    def render(self, index: int) -> tuple[bytes, bytes, list[list[float]], list[list[float]]]:
        """Return a camera's colours; its depth, in metres as 32-bit floats; the depth's matrix; and its OpenCV pose."""
        sim, name = self._env.sim, CAMERAS[index]
        rgb, depth = sim.render(camera_name=name, width=COLOR_SCALE * WIDTH, height=COLOR_SCALE * HEIGHT, depth=True)
        depth = depth[COLOR_SCALE // 2 :: COLOR_SCALE, COLOR_SCALE // 2 :: COLOR_SCALE]
        if not (np.ptp(rgb) and np.ptp(depth)):
            raise FatalError("the simulator rendered a blank picture; it needs EGL, which Debian has in libegl1")
        intrinsics = camera_utils.get_camera_intrinsic_matrix(sim, name, HEIGHT, WIDTH)
        intrinsics[:2, 2] -= 0.5  # Premotor counts from a pixel's centre.
        pose = camera_utils.get_camera_extrinsic_matrix(sim, name)
        pose[:3, 3] -= self._origin
        metres = camera_utils.get_real_depth_map(sim, depth.clip(0, 1)).astype(np.float32)
        return rgb[::-1].tobytes(), metres[::-1].tobytes(), intrinsics.tolist(), pose.tolist()

    # For the scorer and for videos

    def report(self) -> tuple[int, int | None]:
        """Return the number of control steps, and the first at which the benchmark's flag was set."""
        return self._steps, self._first_success

    def locate(self, bodies: Sequence[str]) -> list[list[float]]:
        """Return the true positions of some bodies."""
        return [(self._env.sim.data.get_body_xpos(body) - self._origin).tolist() for body in bodies]

    def take_film(self, interval: int) -> list[bytes]:
        """Return the fixed camera's pictures so far, and from now on keep one for every so many steps."""
        film, self._film, self._film_interval = self._film, [], interval
        return film

    def _joints(self) -> Array:
        return np.array(self._env.sim.data.qpos[:7])

    def _finger_setpoint(self) -> float:
        gripper = self._robot.gripper
        gripper = gripper["right"] if isinstance(gripper, dict) else gripper  # From robosuite 1.5, each arm has one.
        return float(gripper.current_action[0] + 1) / 2 * _MAX_OPENING

    def _step(self, gripper_action: float) -> None:
        self._env.step(np.r_[self._goal - self._joints(), gripper_action])
        self._steps += 1
        if self._first_success is None and self._env._check_success():
            self._first_success = self._steps
        if self._film_interval and self._steps % self._film_interval == 0:
            self._film.append(self.render(CAMERAS.index("agentview"))[0])

    def _settle(self) -> None:
        for _ in range(_MAX_SETTLING_STEPS):
            self._step(_HOLD)
            speeds = np.abs(self._env.sim.data.qvel[:9])
            if speeds[:7].max() < _RESTING_SPEED and speeds[7:].max() < _RESTING_FINGER_SPEED:
                return
