"""Builds the MuJoCo model of the FR3 and the objects on its table."""

import math
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import mujoco
import numpy as np

from premotor.envs.catalogue import ObjectType, Part, type_of
from premotor.scene import COLORS, SceneObject

HOME = np.array([0.0, -0.5, 0.0, -1.9, 0.0, 1.4, math.pi / 4])
MAX_SPEED = np.array([2.62, 2.62, 2.62, 2.62, 5.26, 4.18, 5.26])
"""The FR3's joint speed limits, in rad/s."""
MAX_ACCELERATION = 10.0
MAX_OPENING = 0.08
TABLE, SEEN, ROBOT, FELT = range(4)
"""Geom groups."""

_SHAPES = {name: getattr(mujoco.mjtGeom, f"mjGEOM_{name.upper()}") for name in ("box", "cylinder", "ellipsoid")}


def build(things: Sequence[SceneObject], models: Sequence[ObjectType] = ()) -> Any:
    """The objects are the last bodies, in their order. `models` stands in for the catalogue's."""
    spec = mujoco.MjSpec.from_string(files(__package__).joinpath("fr3.xml").read_text(encoding="utf-8"))
    for thing, model in zip(things, models or map(type_of, things), strict=True):
        body = spec.worldbody.add_body(pos=thing.position, quat=_turn(thing.yaw))
        if model.mass:
            body.add_freejoint()
        volume = sum(math.prod(part.size) for part in model.parts if part.felt)
        for part in model.parts:
            _add_part(body, part, COLORS.get(thing.colors[0], (40, 40, 40)), model.mass * math.prod(part.size) / volume)
    return spec.compile()


def _turn(yaw: float, pitch: float = 0.0) -> list[float]:
    cy, sy, cp, sp = math.cos(yaw / 2), math.sin(yaw / 2), math.cos(pitch / 2), math.sin(pitch / 2)
    return [cy * cp, -sy * sp, cy * sp, sy * cp]


def _add_part(body: Any, part: Part, color: tuple[int, ...], mass: float) -> None:
    half = np.array(part.size) / 2
    size = [half[0], half[2], 0] if part.shape == "cylinder" else half
    shape = {"type": _SHAPES[part.shape], "size": size, "pos": part.at, "quat": _turn(part.yaw, part.pitch)}
    if part.seen:
        body.add_geom(**shape, rgba=[*np.divide(part.rgb or color, 255), 1], group=SEEN, contype=0, conaffinity=0)
    if part.felt:
        body.add_geom(**shape, group=FELT, mass=mass, condim=4, friction=[0.8, 0.005, 0.0001], solref=[0.008, 1])
