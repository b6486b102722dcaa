"""The FR3's controller on MuJoCo physics. The simulated world and the twin both run on it."""

from collections.abc import Callable, Sequence

import mujoco
import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.core.timeline import Timeline
from premotor.robots.fr3.model import ARM_JOINTS, HOME, MAX_OPENING
from premotor.robots.fr3.parties import Parties
from premotor.robots.interface import Trajectory

TICK = 0.02
"""Seconds between calls of `on_tick`."""
SERVO_LAG = 0.1
"""The servos' kv over kp, in seconds. Leading the set-point by this long feeds the velocity forward."""
LOG_RATE = 5
"""Entries of `qpos_log` per simulated second."""

_TICKS_PER_LOG_ENTRY = round(1 / (LOG_RATE * TICK))
_ARM = slice(0, ARM_JOINTS)
"""The arm's part of `qpos`, and of `ctrl`."""
_FINGER_JOINTS = slice(ARM_JOINTS, ARM_JOINTS + 2)
_FINGER_ACTUATOR = slice(ARM_JOINTS, ARM_JOINTS + 1)
"""One actuator drives both fingers, which are coupled. Its set-point is half the width."""
_FINGER_SPEED = 0.1
"""Of each finger's set-point, in m/s."""
_SQUEEZE = 0.02
"""How far past closed a grasp aims, in metres, so that even a thin rim is held with full force."""
_SETTLING_AFTER_FOLLOW, _SETTLING_AFTER_GRIP, _SETTLING_AFTER_STOP = 0.1, 0.16, 0.2
"""Seconds that are simulated after each kind of command, for the servos to come to rest."""


class Simulation:
    """Steps a model from `build_model`, and drives its arm and fingers as a `Robot` would.

    Attributes:
        model: The MuJoCo model.
        data: Its state.
        on_tick: Called every `TICK` seconds of simulated time. An exception from it ends the command that is running.
        qpos_log: The whole `qpos`, `LOG_RATE` times a second, for replay.
        parties: Names what each contact is between.
        timeline: The contacts, and the steps that the caller has marked, by their time in `qpos_log`.
    """

    def __init__(self, model: mujoco.MjModel, joints: Array = HOME, object_names: Sequence[str] = ()) -> None:
        """Start with the arm at `joints` and the fingers open. `object_names` has one for each of the objects."""
        self.model, self.data = model, mujoco.MjData(model)
        self.on_tick: Callable[[], None] = lambda: None
        self.qpos_log: list[Array] = []
        self.parties = Parties(model, object_names)
        self.timeline = Timeline(self.parties.describe_contact)
        self._ticks = 0
        self._contact_geoms = b""
        self._steps_per_tick = round(TICK / model.opt.timestep)
        self.data.qpos[_ARM] = self.data.ctrl[_ARM] = joints
        self.data.qpos[_FINGER_JOINTS] = self.data.ctrl[_FINGER_ACTUATOR] = MAX_OPENING / 2
        mujoco.mj_forward(model, self.data)

    def joints(self) -> Array:
        """Return the arm's joint positions, in radians."""
        return np.array(self.data.qpos[_ARM])

    def fingers(self) -> float:
        """Return the distance between the fingers, in metres. It is slightly negative if they squeeze nothing."""
        return float(self.data.qpos[_FINGER_JOINTS].sum())

    def let_objects_sleep(self, allowed: bool) -> None:
        """Choose whether objects at rest are left out of the simulation until something that moves touches them."""
        sleep = mujoco.mjtEnableBit.mjENBL_SLEEP.value
        self.model.opt.enableflags = self.model.opt.enableflags & ~sleep | (sleep if allowed else 0)

    def wake(self, body: int) -> None:
        """Wake a body and all that it touches, and compute their contacts."""
        if self.data.body_awake[body] == mujoco.mjtSleepState.mjS_ASLEEP.value:
            self.data.qvel[self.model.body_dofadr[body]] = -0.0  # Any change of the stored bits wakes it.
            mujoco.mj_forward(self.model, self.data)

    def mark_step(self, text: str) -> None:
        """Record in the timeline that a step starts now."""
        self.timeline.mark_step(self.log_time, text)

    @property
    def log_time(self) -> float:
        """The seconds since the first entry of `qpos_log`."""
        return max(0.0, (len(self.qpos_log) - 1) / LOG_RATE + (self._ticks - 1) % _TICKS_PER_LOG_ENTRY * TICK)

    def follow(self, trajectory: Trajectory) -> None:
        """Drive the arm along a trajectory, and let it settle at the end."""
        path = CubicSpline(trajectory.times, trajectory.positions, bc_type="clamped")
        times = np.arange(0, trajectory.times[-1], self.model.opt.timestep)
        self._track(_ARM, path(times) + SERVO_LAG * path(times, 1))
        self.data.ctrl[_ARM] = trajectory.positions[-1]
        self.wait(_SETTLING_AFTER_FOLLOW)

    def grip(self, width: float) -> float:
        """Drive the fingers towards a width in metres, or squeeze if it is 0. Return the width at which they stop."""
        start = self.data.qpos[_FINGER_JOINTS][0]
        end = width / 2 if width else -_SQUEEZE
        steps = int(abs(end - start) / (_FINGER_SPEED * self.model.opt.timestep)) + 2
        self._track(_FINGER_ACTUATOR, np.linspace([start], [end], steps))
        self.wait(_SETTLING_AFTER_GRIP)
        return self.fingers()

    def stop(self) -> None:
        """Hold the arm where it is."""
        self.data.ctrl[_ARM] = self.data.qpos[_ARM]
        self.wait(_SETTLING_AFTER_STOP)

    def wait(self, seconds: float) -> None:
        """Let time pass with the set-points unchanged."""
        for _ in range(round(seconds / TICK)):
            mujoco.mj_step(self.model, self.data, self._steps_per_tick)
            self._tick()

    def _track(self, actuators: slice, setpoints: Array) -> None:
        """Apply a new set-point at every physics step. Coarser ones jolt the load, and it creeps in the fingers."""
        controls = self.data.ctrl[actuators]
        for step, setpoint in enumerate(setpoints, 1):
            controls[:] = setpoint
            mujoco.mj_step(self.model, self.data)
            if step % self._steps_per_tick == 0:
                self._tick()

    def _tick(self) -> None:
        if self._ticks % _TICKS_PER_LOG_ENTRY == 0:
            self.qpos_log.append(self.data.qpos.copy())
        self._ticks += 1
        self.log_contacts()
        self.on_tick()

    def log_contacts(self) -> None:
        """Add the contacts that are new to the timeline."""
        if (geoms := self.data.contact.geom.tobytes()) == self._contact_geoms:
            return
        self._contact_geoms = geoms
        pairs = {(min(pair), max(pair)) for pair in self.parties.in_contact(self.data).tolist() if pair[0] != pair[1]}
        self.timeline.update_contacts(self.log_time, pairs, lambda pair: self.parties.are_at_rest(self.data, pair))
