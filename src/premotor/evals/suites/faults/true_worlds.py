"""One interface to the ground truth of both simulated worlds, with the means to meddle in them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import mujoco
import numpy as np

from premotor.core.arrays import Array
from premotor.core.objects.library import ur5e_types
from premotor.core.scene import SceneObject
from premotor.envs.mujoco import truth as mujoco_truth
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.envs.ravens import truth as ravens_truth
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import PIXEL
from premotor.robots.interface import Frame
from premotor.robots.ur5e.kinematics import forward_kinematics
from premotor.robots.ur5e.simulation import CUP_LINK

TOOL, ARM, TABLE = -1, -2, -3
"""The parties to a contact that are not objects. An object is its index."""

_MIN_FORCE = 2.0
"""A lighter touch than this, in newtons, is not counted. A clean grasp presses with about 35."""
_SLIP_TICKS = 25
_STEPS_PER_TICK = 5
"""PyBullet's steps of 1/240 s that make about one tick."""


class Contact(NamedTuple):
    """Two parties that press on each other. The first is the smaller number."""

    first: int
    second: int


class TrueWorld(ABC):
    """A simulated world. With a `camera_seed`, its camera is the realistic one.

    Attributes:
        robot: The world, as a robot.
        on_tick: Called about every 20 ms of the arm's motion.
    """

    robot: SimulatedWorld | RavensWorld
    on_tick: Callable[[], None]

    @abstractmethod
    def objects(self) -> list[SceneObject]:
        """Return the objects at their true positions and yaws."""

    @abstractmethod
    def tool_position(self) -> Array:
        """Return the tool's true position."""

    @abstractmethod
    def contacts(self) -> Iterator[Contact]:
        """Yield the present contacts."""

    @abstractmethod
    def teleport(self, index: int, pose: SceneObject) -> None:
        """Put an object at another pose, as a person's hand would."""

    @abstractmethod
    def drop_load(self) -> None:
        """Make the tool lose its load."""

    @abstractmethod
    def misalign(self, frame: Frame, offset: tuple[float, float]) -> Frame:
        """Return a frame as it is once the camera has been knocked sideways, by an offset in metres."""


class TrueFr3(TrueWorld):
    """The FR3's world."""

    robot: SimulatedWorld

    def __init__(self, objects: Sequence[SceneObject], camera_seed: int | None) -> None:
        self.robot = SimulatedWorld(objects, camera_seed=camera_seed)
        self.on_tick = lambda: None
        simulation = self.robot.simulation
        self._model, self._data, self._check = simulation.model, simulation.data, simulation.on_tick
        simulation.on_tick = self._tick
        party_of_body = np.full(self._model.nbody, ARM)
        party_of_body[0], party_of_body[-len(objects) :] = TABLE, np.arange(len(objects))
        party_of_body[[self._model.body(name).id for name in ("left_finger", "right_finger")]] = TOOL
        self._party = party_of_body[self._model.geom_bodyid]
        self._friction, self._slippery_ticks = self._model.geom_friction.copy(), 0

    def objects(self) -> list[SceneObject]:
        poses = zip(mujoco_truth.objects_after(self.robot), mujoco_truth.yaws(self.robot), strict=True)
        return [
            replace(obj, position=(x, y, z), yaw=yaw)
            for obj, ((x, y, z), yaw) in zip(
                self.robot.objects, ((state["position"], yaw) for state, yaw in poses), strict=True
            )
        ]

    def tool_position(self) -> Array:
        return np.array(self._data.site("tool").xpos)

    def contacts(self) -> Iterator[Contact]:
        force, parties = np.zeros(6), np.sort(self._party[self._data.contact.geom], axis=1)
        for index in np.flatnonzero((parties[:, 0] != TABLE) | (parties[:, 1] < 0)):
            mujoco.mj_contactForce(self._model, self._data, index, force)
            if force[0] > _MIN_FORCE:
                yield Contact(*parties[index].tolist())

    def teleport(self, index: int, pose: SceneObject) -> None:
        joint = self._data.joint(self._model.body_jntadr[index - len(self.robot.objects)])
        joint.qpos[:] = *pose.position, math.cos(pose.yaw / 2), 0, 0, math.sin(pose.yaw / 2)
        joint.qvel[:] = 0

    def drop_load(self) -> None:
        self._model.geom_friction[self._party == TOOL] = mujoco.mjMINMU
        self._slippery_ticks = _SLIP_TICKS

    def misalign(self, frame: Frame, offset: tuple[float, float]) -> Frame:
        pose = frame.pose.copy()
        pose[:2, 3] += pose[:2, :2] @ offset
        return replace(frame, pose=pose)

    def _tick(self) -> None:
        self._slippery_ticks -= 1
        if self._slippery_ticks == 0:
            self._model.geom_friction[:] = self._friction
        self._check()
        self.on_tick()


class TrueUr5e(TrueWorld):
    """The UR5e's world."""

    robot: RavensWorld

    def __init__(self, objects: Sequence[SceneObject], camera_seed: int | None) -> None:
        self.robot = RavensWorld(objects, ur5e_types(None), camera_seed=camera_seed)
        self.on_tick = lambda: None
        self._check, self.robot.on_step = self.robot.on_step, self._step
        self._steps = 0
        self._party = {self.robot.scene.table: TABLE, **{body: index for index, body in enumerate(self.robot.bodies)}}

    def objects(self) -> list[SceneObject]:
        return ravens_truth.scene_objects(self.robot)

    def tool_position(self) -> Array:
        return forward_kinematics(self.robot.joints())[:3]

    def contacts(self) -> Iterator[Contact]:
        for _, body_a, body_b, link_a, link_b, *_, force, _, _, _, _ in self.robot.scene.bullet.getContactPoints():
            parties = (
                self._party.get(body, TOOL if link == CUP_LINK else ARM)
                for body, link in ((body_a, link_a), (body_b, link_b))
            )
            if force > _MIN_FORCE:
                yield Contact(*sorted(parties))

    def teleport(self, index: int, pose: SceneObject) -> None:
        ravens_truth.teleport(self.robot, index, pose)

    def drop_load(self) -> None:
        self.robot.suck(False)

    def misalign(self, frame: Frame, offset: tuple[float, float]) -> Frame:
        shift = tuple(round(metres / PIXEL) for metres in offset)
        return replace(frame, rgb=np.roll(frame.rgb, shift, (0, 1)), depth=np.roll(frame.depth, shift, (0, 1)))

    def _step(self) -> None:
        self._check()
        self._steps += 1
        if self._steps % _STEPS_PER_TICK == 0:
            self.on_tick()
