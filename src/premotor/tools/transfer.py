"""A transfer is one `grasp` and one `move`: the unit that layouts are made of."""

import math
from dataclasses import dataclass

import numpy as np

from premotor.robot import Array
from premotor.scene import SceneObject


class Fault(Exception):
    """Why a plan cannot be carried out, in words for the planner. `brief` is the gist, for the embedded model."""

    def __init__(self, message: str, kind: str = "layout", brief: str = "impossible") -> None:
        super().__init__(message)
        self.kind, self.brief = kind, brief


@dataclass(frozen=True)
class Grasp:
    """The tool's offset from the object's centre and its yaw, both in the base frame at the pick."""

    offset: tuple[float, float, float]
    yaw: float
    opening: float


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

    def primitives(self) -> tuple[str, str]:
        x, y, z = (round(value, 3) + 0.0 for value in self.end.position)
        turn = f", {round(math.degrees(self.turn))}" if abs(self.turn) > 0.01 else ""
        return f"grasp({self.start.id})", f"move({x:g}, {y:g}, {z:g}{turn})"
