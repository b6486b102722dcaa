"""The FR3's controller on MuJoCo physics. The world and the twin both run on it."""

from collections.abc import Callable
from typing import Any

import mujoco
import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.robots.fr3.model import HOME, MAX_OPENING
from premotor.robots.interface import Trajectory

TICK = 0.02
"""Seconds between calls of `on_tick`."""
LAG = 0.1
"""The servos' kv over kp. Leading the set-point by this long feeds the velocity forward."""
FILM_RATE = 5
"""Recorded states a second."""

_FINGER_SPEED = 0.1
_SQUEEZE = 0.02


class Simulation:
    """`on_tick` runs after every tick, and `film` gathers the joint positions of everything for replay."""

    def __init__(self, model: Any, joints: Array = HOME) -> None:
        self.model, self.data = model, mujoco.MjData(model)
        self.on_tick: Callable[[], None] = lambda: None
        self.qpos_log: list[Array] = []
        self._ticks = 0
        self._steps = round(TICK / model.opt.timestep)
        self.data.qpos[:7] = self.data.ctrl[:7] = joints
        self.data.qpos[7:9] = self.data.ctrl[7] = MAX_OPENING / 2
        mujoco.mj_forward(model, self.data)

    def joints(self) -> Array:
        return np.array(self.data.qpos[:7])

    def fingers(self) -> float:
        return float(self.data.qpos[7:9].sum())

    def follow(self, trajectory: Trajectory) -> None:
        path = CubicSpline(trajectory.times, trajectory.positions, bc_type="clamped")
        times = np.arange(0, trajectory.times[-1], self.model.opt.timestep)
        self._run(slice(0, 7), path(times) + LAG * path(times, 1))
        self.data.ctrl[:7] = trajectory.positions[-1]
        self.wait(0.1)

    def grip(self, width: float) -> float:
        """A width of 0 aims past closed, so that even a thin rim is held with full force."""
        start, end = self.data.qpos[7], width / 2 if width else -_SQUEEZE
        steps = int(abs(end - start) / (_FINGER_SPEED * self.model.opt.timestep)) + 2
        self._run(slice(7, 8), np.linspace([start], [end], steps))
        self.wait(0.16)
        return float(self.data.qpos[7:9].sum())

    def stop(self) -> None:
        self.data.ctrl[:7] = self.data.qpos[:7]
        self.wait(0.2)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / TICK)):
            mujoco.mj_step(self.model, self.data, self._steps)
            self._tick()

    def _run(self, actuators: slice, setpoints: Array) -> None:
        """A new set-point at every step: coarser ones jolt the load, and it creeps in the fingers."""
        controls = self.data.ctrl[actuators]
        for step, setpoint in enumerate(setpoints, 1):
            controls[:] = setpoint
            mujoco.mj_step(self.model, self.data)
            if step % self._steps == 0:
                self._tick()

    def _tick(self) -> None:
        if self._ticks % round(1 / (FILM_RATE * TICK)) == 0:
            self.qpos_log.append(self.data.qpos.copy())
        self._ticks += 1
        self.on_tick()
