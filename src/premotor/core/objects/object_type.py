"""The model of a type of object: its shape, mass and grasp. Metres, kilograms and radians."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.scene import SceneObject, Vec3

_ELLIPSE_CORNERS = 20
"""The corners of the polygon that stands for a round part's outline."""


@dataclass(frozen=True)
class Part:
    """One primitive solid of an object.

    Attributes:
        shape: "box", "cylinder", "ellipsoid", or "hull" for the convex hull of `corners`.
        size: Its full extent along its own axes.
        at: Its centre, relative to the object's centre.
        rgb: Its colour, from 0 to 255. With none, it has the object's colour.
        visual: Whether cameras see it.
        collision: Whether it collides.
        yaw: Its rotation about the vertical, which is applied first.
        pitch: Its rotation about its own y axis.
        corners: The corners of a hull, relative to the object's centre.
    """

    shape: str
    size: Vec3
    at: Vec3
    rgb: tuple[int, ...] | None = None
    visual: bool = True
    collision: bool = True
    yaw: float = 0.0
    pitch: float = 0.0
    corners: tuple[Vec3, ...] = ()

    def __repr__(self) -> str:
        """The disk cache's keys hold this text, so it labels `visual` and `collision` as stored entries do."""
        return (
            f"Part(shape={self.shape!r}, size={self.size!r}, at={self.at!r}, rgb={self.rgb!r}, seen={self.visual!r}, "
            f"felt={self.collision!r}, yaw={self.yaw!r}, pitch={self.pitch!r}, corners={self.corners!r})"
        )


@dataclass(frozen=True)
class Grip:
    """Where a parallel gripper's fingers close on a built-in object.

    Attributes:
        depth: How far below the object's top they close.
        width: The width of what they close on.
        across: The directions along which they may close, as angles from the object's x axis; any if empty.
        rim: If not 0, they pinch a container's wall at this distance from its centre.
    """

    depth: float
    width: float
    across: tuple[float, ...]
    rim: float


@dataclass(frozen=True)
class Mesh:
    """A user's mesh file, and how to read it.

    Attributes:
        file: Its path.
        scale: The metres in one of its units.
        up: Its axes that may point up, the likeliest first, such as "yz". With none, any stable pose will do.
        stamp: Text that changes when the file does, so that cached results are not reused.
    """

    file: str
    scale: float = 1.0
    up: str = ""
    stamp: str = ""


@dataclass(frozen=True)
class ObjectType:
    """A type of object, as the worlds, the twin and the detectors know it.

    Attributes:
        name: Lower-case words, such as "soup can".
        size: The full length, width and height of its bounding box.
        mass: Its mass. An object of mass 0 stands fixed in a simulator.
        parts: The solids that it is made of.
        color: The name of its usual colour.
        colored: Whether it comes in every named colour, as blocks do.
        kinds: The categories that it belongs to.
        round: Whether its outline, or a container's cavity, is nearly a circle.
        flat: Whether its top can carry another object.
        grip: Its grasp, if that is given and need not be sampled.
        floor: The height of a container's floor above its underside; None for a solid object.
        inside: The length and width of the usable area of that floor.
        middle: The x and y of the centre of that area, relative to the object's centre.
        mesh: The user's mesh, which a simulator uses in place of the parts.
        key: What `register` stores it under.
    """

    name: str
    size: Vec3
    mass: float
    parts: tuple[Part, ...]
    color: str = "gray"
    colored: bool = False
    kinds: tuple[str, ...] = ()
    round: bool = False
    flat: bool = True
    grip: Grip | None = None
    floor: float | None = None
    inside: tuple[float, ...] = ()
    middle: tuple[float, float] = (0.0, 0.0)
    mesh: Mesh | None = None
    key: str = ""

    @cached_property
    def outline(self) -> shapely.Geometry:
        """The convex outline seen from above, as a polygon about the object's centre."""
        corners = []
        for part in self.parts:
            if part.corners:
                corners.append(np.array(part.corners)[:, :2])
            elif part.collision and not part.pitch:
                corners.append(_primitive_outline(part))
        return shapely.MultiPoint(np.concatenate(corners)).convex_hull

    @property
    def is_symmetric(self) -> bool:
        """Whether it is a built-in type that is the same to the hand at every yaw, so that its yaw is not measured."""
        return self.round and not self.mesh and not (self.grip and self.grip.across)

    def at(
        self, x: float, y: float, bottom: float = 0.0, yaw: float = 0.0, color: str = "", id_: str = ""
    ) -> SceneObject:
        """Return an object of this type at (x, y) in the base frame, with its underside at height `bottom`."""
        obj = SceneObject(id_, self.name, (color or self.color,), (0, 0, 0), 0, self.size, self.kinds, self.key)
        return obj.resting(x, y, bottom, yaw)


def hull_part(points: Array) -> Part:
    """Return the part that is the convex hull of points, shape (N, 3), given relative to the object's centre."""
    length, width, height = np.ptp(points, axis=0).tolist()
    return Part("hull", (length, width, height), (0, 0, 0), corners=tuple(map(tuple, points.tolist())))


def _primitive_outline(part: Part) -> Array:
    """Return the corners of an upright primitive's outline, shape (N, 2), relative to the object's centre."""
    if part.shape == "box":
        unit_outline = np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])
    else:
        angles = np.arange(_ELLIPSE_CORNERS) * math.tau / _ELLIPSE_CORNERS
        unit_outline = np.c_[np.cos(angles), np.sin(angles)]
    cos, sin = math.cos(part.yaw), math.sin(part.yaw)
    return np.multiply(unit_outline, part.size[:2]) / 2 @ np.array([[cos, sin], [-sin, cos]]) + part.at[:2]
