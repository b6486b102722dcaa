"""Builds the MuJoCo model of the FR3 and the objects on its table."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

import mujoco
import numpy as np

from premotor.core.limits import Zone
from premotor.core.objects.catalogue import Mesh, ObjectType, Part, hull, type_of
from premotor.core.objects.convex_decomposition import pieces
from premotor.core.objects.meshes import resting, skin
from premotor.core.scene import COLORS, SceneObject

HOME = np.array([0.0, -0.5, 0.0, -1.9, 0.0, 1.4, math.pi / 4])
MAX_SPEED = np.array([2.62, 2.62, 2.62, 2.62, 5.26, 4.18, 5.26])
"""The FR3's joint speed limits, in rad/s."""
MAX_ACCELERATION = 10.0
MAX_OPENING = 0.08
TABLE, SEEN, ROBOT, FELT = range(4)
"""Geom groups."""

_SHAPES = {name: getattr(mujoco.mjtGeom, f"mjGEOM_{name.upper()}") for name in ("box", "cylinder", "ellipsoid")}
_SHAPES["hull"] = mujoco.mjtGeom.mjGEOM_MESH
_UNFELT = {"contype": 0, "conaffinity": 0}
_TEXTURE_SIDE = 512


def build(
    things: Sequence[SceneObject],
    models: Sequence[ObjectType] = (),
    zones: Sequence[Zone] = (),
    felt: bool = True,
    fixed: Collection[str] = (),
) -> Any:
    """The objects are the last bodies, in their order. `models` stands in for the catalogue's.

    A zone that is solid is part of the table, and any other is only drawn. Unless `felt`, so are the objects.
    Those whose ids are in `fixed` cannot move.
    """
    spec = mujoco.MjSpec.from_string(files(__package__).joinpath("fr3.xml").read_text(encoding="utf-8"))
    for zone in zones:
        look = {"rgba": [0.4, 0.42, 0.46, 1]} if zone.solid else {"rgba": [0.9, 0.2, 0.2, 0.22], **_UNFELT}
        shape = {"size": np.divide(zone.size, 2), "pos": zone.centre, "quat": _turn(zone.yaw)}
        spec.worldbody.add_geom(type=_SHAPES["box"], **shape, **look)
    for thing, model in zip(things, models or map(type_of, things), strict=True):
        body = spec.worldbody.add_body(pos=thing.position, quat=_turn(thing.yaw))
        if model.mass and felt and thing.id not in fixed:
            body.add_freejoint()
        parts = model.parts
        if model.mesh:
            body.add_geom(**_textured(spec, model.mesh, model.key), group=SEEN, mass=0, **_UNFELT)
            parts = _felt_parts(model.mesh) if felt else ()
            solid = resting(model.mesh)[1]  # The pose in which it rests was found for this centre of mass.
            body.explicitinertial, body.mass, body.ipos = True, model.mass, solid.center_mass
            body.fullinertia = (solid.moment_inertia * model.mass / solid.mass)[(0, 1, 2, 0, 0, 1), (0, 1, 2, 1, 2, 2)]
        volume = sum(math.prod(part.size) for part in parts if part.felt)
        for part in parts:
            color = COLORS.get(thing.colors[0], (40, 40, 40))
            _add_part(spec, body, part, color, model.mass * math.prod(part.size) / volume)
    return spec.compile()


@cache
def _felt_parts(mesh: Mesh) -> tuple[Part, ...]:
    return tuple(replace(hull(corners), seen=False) for corners in pieces(mesh))


@cache
def _assets(mesh: Mesh) -> tuple[dict[str, Any], dict[str, Any]]:
    surface = resting(mesh)[0]
    uv, texture = skin(surface, _TEXTURE_SIDE)
    shape = {
        "uservert": surface.vertices.ravel().tolist(),
        "userface": surface.faces.ravel().tolist(),
        "usertexcoord": (uv.reshape(-1, 2) * (1, -1) + (0, 1)).ravel().tolist(),
        "userfacetexcoord": list(range(surface.faces.size)),
    }
    return shape, {"width": texture.width, "height": texture.height, "nchannel": 3, "data": texture.tobytes()}


def _textured(spec: Any, mesh: Mesh, name: str) -> dict[str, Any]:
    if not spec.mesh(name):
        shape, picture = _assets(mesh)
        spec.add_mesh(name=name, inertia=mujoco.mjtMeshInertia.mjMESH_INERTIA_SHELL, **shape)
        texture = spec.add_texture(name=name, type=mujoco.mjtTexture.mjTEXTURE_2D)
        for field, value in picture.items():
            setattr(texture, field, value)
        spec.add_material(name=name).textures[mujoco.mjtTextureRole.mjTEXROLE_RGB] = name
    return {"type": mujoco.mjtGeom.mjGEOM_MESH, "meshname": name, "material": name}


def _turn(yaw: float, pitch: float = 0.0) -> list[float]:
    cy, sy, cp, sp = math.cos(yaw / 2), math.sin(yaw / 2), math.cos(pitch / 2), math.sin(pitch / 2)
    return [cy * cp, -sy * sp, cy * sp, sy * cp]


def _add_part(spec: Any, body: Any, part: Part, color: tuple[int, ...], mass: float) -> None:
    half = np.array(part.size) / 2
    size = [half[0], half[2], 0] if part.shape == "cylinder" else half
    shape = {"type": _SHAPES[part.shape], "size": size, "pos": part.at, "quat": _turn(part.yaw, part.pitch)}
    touch = {"condim": 4, "friction": [0.8, 0.005, 0.0001]}
    if part.corners:  # A scan of a fruit has no flat foot, and would roll on for ever without rolling friction.
        mesh = spec.add_mesh(name=f"hull{len(spec.meshes)}", uservert=np.ravel(part.corners).tolist(), maxhullvert=160)
        shape, touch = {"type": _SHAPES["hull"], "meshname": mesh.name}, {"condim": 6, "friction": [0.8, 0.005, 0.002]}
    if part.seen:
        body.add_geom(**shape, rgba=[*np.divide(part.rgb or color, 255), 1], group=SEEN, **_UNFELT)
    if part.felt:
        body.add_geom(**shape, **touch, group=FELT, mass=mass, solref=[0.008, 1])
