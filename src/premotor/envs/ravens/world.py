"""The simulated UR5e at its table. All but the methods of `SuctionRobot` is the truth, and for `truth.py` alone."""

import json
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.core.errors import InputError, RobotError
from premotor.core.objects.catalogue import BOX, ObjectType, type_of
from premotor.core.scene import SceneObject
from premotor.robots.interface import Frame, Trajectory
from premotor.robots.rendering.pybullet_scene import Stage
from premotor.robots.ur5e.kinematics import CUP_LENGTH, HOME

FORMAT = 1
FILM_RATE = 4
CUP = 6
"""The index of the cup's link."""

_RATE = 240
_JOINTS = range(6)
_SEAL = 0.002
"""The cup seals on what its tip is this near to."""


class RavensWorld:
    """With a `file`, the world is saved after each motion, so that it outlives its process as a real one does."""

    def __init__(
        self, things: Sequence[SceneObject], types: Mapping[str, ObjectType], file: Path | None = None
    ) -> None:
        self.things, self._file, self.stage = list(things), file, Stage()
        self._bullet = bullet = self.stage.bullet
        self.arm = bullet.loadURDF(str(files("premotor.robots.ur5e").joinpath("ur5e.urdf")), useFixedBase=True)
        self._torques = [bullet.getJointInfo(self.arm, joint)[10] for joint in _JOINTS]
        self.bodies = [self.stage.add(t, type_of(t) if t.type == BOX else types[t.type]) for t in things]
        self._load: tuple[int, int] | None = None
        self.film: list[list[Any]] = []
        """The joints and the bodies' poses, `FILM_RATE` times a second. Only a world with a file keeps it."""
        self._ticks = 0
        self._set_joints(HOME)
        self._wait(0.4)
        self.start = self.poses()
        self._save()

    @classmethod
    def load(cls, file: Path, types: Mapping[str, ObjectType]) -> "RavensWorld":
        saved = json.loads(file.read_text())
        if saved["format"] != FORMAT:
            raise InputError(f"{file} has format {saved['format']}; this version reads format {FORMAT}")
        things = [SceneObject.from_dict(fields) for fields in saved["things"]]
        if missing := [thing.type for thing in things if thing.type not in types]:
            raise InputError(f'{file} has a "{missing[0]}", which is no longer among the objects')
        world = cls(things, types)
        world.show(saved["joints"], saved["poses"])
        world.suck(saved["holding"])
        world.start, world.film, world._file = saved["start"], saved.get("film", []), file
        return world

    def poses(self) -> list[list[float]]:
        """Each body's centre of mass and quaternion."""
        return [[*at, *turn] for at, turn in map(self._bullet.getBasePositionAndOrientation, self.bodies)]

    def joints(self) -> Array:
        return np.array([state[0] for state in self._bullet.getJointStates(self.arm, _JOINTS)])

    def observe(self) -> Frame:
        return self.stage.look()[0].frame()

    def follow(self, trajectory: Trajectory) -> None:
        self._drive(trajectory, guarded=False)

    def press(self, trajectory: Trajectory) -> None:
        self._drive(trajectory, guarded=True)

    def suck(self, on: bool) -> bool:
        bullet = self._bullet
        if self._load and not on:
            bullet.removeConstraint(self._load[1])
            self._wake(self._load[0], may_sleep=True)
            self._load = None
            self._wait(0.1)
        elif on and not self._load and (body := self._under_cup()) is not None:
            cup = bullet.invertTransform(*bullet.getLinkState(self.arm, CUP, computeForwardKinematics=True)[:2])
            at, turn = bullet.multiplyTransforms(*cup, *bullet.getBasePositionAndOrientation(body))
            seal = bullet.createConstraint(self.arm, CUP, body, -1, bullet.JOINT_FIXED, (0, 0, 0), at, (0, 0, 0), turn)
            self._load = body, seal
            self._wake(body, may_sleep=False)
        self._save()
        return self._load is not None

    def stop(self) -> None:
        self._aim(self.joints(), np.zeros(6))
        self._save()

    def restart(self) -> None:
        """The start and the film are a request's own."""
        self.start, self.film = self.poses(), []
        self._save()

    def show(self, joints: Any, poses: list[list[float]]) -> None:
        """Put everything at a recorded state, with no motion."""
        for body, pose in zip(self.bodies, poses, strict=True):
            self._bullet.resetBasePositionAndOrientation(body, pose[:3], pose[3:])
        self._set_joints(joints)

    def _under_cup(self) -> int | None:
        bullet = self._bullet
        flange = bullet.getLinkState(self.arm, CUP, computeForwardKinematics=True)[:2]
        tip = bullet.multiplyTransforms(*flange, (0, 0, CUP_LENGTH), (0, 0, 0, 1))[0]
        near = [point for body in self.bodies for point in bullet.getClosestPoints(self.arm, body, _SEAL, CUP)]
        touched = [(point[8], point[2]) for point in near if np.linalg.norm(np.subtract(point[5], tip)) < 0.012]
        return int(min(touched)[1]) if touched else None

    def _wake(self, load: int, may_sleep: bool) -> None:
        """Bodies at rest sleep, which is most of the speed. What leans on the load must not sleep through its going."""
        bullet = self._bullet
        state = bullet.ACTIVATION_STATE_ENABLE_SLEEPING if may_sleep else bullet.ACTIVATION_STATE_DISABLE_SLEEPING
        bullet.changeDynamics(load, -1, activationState=state)
        for body, _ in bullet.getOverlappingObjects(*bullet.getAABB(load)) or ():
            if body in self.bodies:
                bullet.changeDynamics(body, -1, activationState=bullet.ACTIVATION_STATE_WAKE_UP)

    def _drive(self, trajectory: Trajectory, guarded: bool) -> None:
        if np.abs(trajectory.positions[0] - self.joints()).max() > 0.05:
            raise RobotError("the arm is not where the trajectory starts")
        path, times = CubicSpline(trajectory.times, trajectory.positions), np.arange(0, trajectory.times[-1], 1 / _RATE)
        for position, speed in zip(path(times).tolist(), path(times, 1).tolist(), strict=True):
            self._aim(position, speed)
            self._bullet.stepSimulation()
            self._ticks += 1
            if self._file and self._ticks % (_RATE // FILM_RATE) == 1:
                self.film.append([self.joints().round(3).tolist(), np.round(self.poses(), 4).tolist()])
            if guarded and self._is_touching():
                self._aim(self.joints(), np.zeros(6))
                break
        else:
            self._aim(trajectory.positions[-1], np.zeros(6))
        self._wait(0.025)
        self._save()

    def _is_touching(self) -> bool:
        own = (self.arm, self._load[0]) if self._load else (self.arm,)
        return any(point[9] > 0 and point[2] not in own for b in own for point in self._bullet.getContactPoints(b))

    def _aim(self, positions: Any, speeds: Any) -> None:
        self._bullet.setJointMotorControlArray(
            self.arm, _JOINTS, self._bullet.POSITION_CONTROL, positions, speeds, self._torques, [0.3] * 6
        )

    def _set_joints(self, positions: Any) -> None:
        for joint in _JOINTS:
            self._bullet.resetJointState(self.arm, joint, positions[joint])
        self._aim(positions, np.zeros(6))

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds * _RATE)):
            self._bullet.stepSimulation()

    def _save(self) -> None:
        if self._file:
            state = {"poses": self.poses(), "joints": self.joints().tolist(), "holding": self._load is not None}
            things, part = [thing.to_dict() for thing in self.things], self._file.with_suffix(".part")
            part.write_text(
                json.dumps({"format": FORMAT, "things": things, "start": self.start, "film": self.film, **state})
            )
            part.replace(self._file)
