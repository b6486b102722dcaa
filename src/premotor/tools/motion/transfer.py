"""A transfer is one `grasp` and one `move`: the unit that layouts are made of."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation
from typing_extensions import TypedDict

from premotor.core.arrays import Array
from premotor.core.scene import SceneObject
from premotor.robots.fr3.kinematics import UPRIGHT, Tilt, pointing_down, turned


class GraspRecord(TypedDict):
    """The tool's pose at the pick: a position in metres, a quaternion as x, y, z, w, and the object's width there."""

    position: list[float]
    quaternion: list[float]
    width: float


Move = TypedDict("Move", {"object": str, "from": list[float], "to": list[float], "turn": float, "grasp": GraspRecord})
"""An entry of a result's `moves`: the object's centre before and after, in metres, and its turn in degrees."""


@dataclass(frozen=True)
class Grasp:
    """The tool's offset from the object's centre and its yaw, both in the base frame at the pick.

    `tilt` is the x and y of the rotation vector that then tilts the hand from pointing straight down.
    """

    offset: tuple[float, float, float]
    yaw: float
    opening: float
    tilt: Tilt = UPRIGHT
    width: float = 0.0
    """Of the object between the fingers."""


@dataclass(frozen=True)
class Transfer:
    start: SceneObject
    end: SceneObject
    grasp: Grasp
    drop: float = 0.0
    """How far above its end the object is let go, where a container is too narrow for the fingers."""
    cargo: tuple[SceneObject, ...] = ()
    """What is carried inside it, at the end."""

    @property
    def turn(self) -> float:
        return self.end.yaw - self.start.yaw

    @property
    def pick(self) -> Array:
        return np.add(self.start.position, self.grasp.offset)

    @property
    def place(self) -> Array:
        x, y, z = self.grasp.offset
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        return np.add(self.end.position, (x * cos - y * sin, x * sin + y * cos, z + self.drop))

    @property
    def place_tilt(self) -> Tilt:
        return turned(self.grasp.tilt, self.turn)

    def to_move(self) -> Move:
        """An entry of a result's `moves`. In the quaternion's frame z points out, and the fingers close along y."""
        grasp, tool = self.grasp, pointing_down(self.pick, self.grasp.yaw, self.grasp.tilt)
        quaternion = Rotation.from_matrix(tool[:3, :3]).as_quat()
        pose: GraspRecord = {
            "position": _rounded(self.pick),
            "quaternion": _rounded(quaternion),
            "width": round(grasp.width, 4),
        }
        return _move(self.start, self.end, pose)

    def primitives(self) -> tuple[str, str]:
        x, y, z = (round(value, 3) + 0.0 for value in self.end.position)
        turn = f", {round(math.degrees(self.turn))}" if abs(self.turn) > 0.01 else ""
        return f"grasp({self.start.id})", f"move({x:g}, {y:g}, {z:g}{turn})"


def suction_move(start: SceneObject, end: SceneObject) -> Move:
    """The same for a suction cup on the middle of the object's top. The policy chooses the exact spot."""
    cup: GraspRecord = {
        "position": _rounded((start.x, start.y, start.top)),
        "quaternion": [1.0, 0.0, 0.0, 0.0],
        "width": 0.0,
    }
    return _move(start, end, cup)


def _move(start: SceneObject, end: SceneObject, grasp: GraspRecord) -> Move:
    turn = round(math.degrees(end.yaw - start.yaw), 1) + 0.0
    return {
        "object": start.id,
        "from": _rounded(start.position),
        "to": _rounded(end.position),
        "turn": turn,
        "grasp": grasp,
    }


def _rounded(values: Any) -> list[float]:
    return [round(float(value), 4) + 0.0 for value in values]
