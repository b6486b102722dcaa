"""What perception knows about the objects on the table. Metres and radians, in the robot's base frame."""

from collections.abc import Container
from dataclasses import dataclass, replace
from itertools import count
from typing import NotRequired

from typing_extensions import TypedDict

COLORS = {
    "blue": (78, 121, 167),
    "red": (255, 87, 89),
    "green": (89, 169, 79),
    "yellow": (237, 201, 72),
    "brown": (156, 117, 95),
    "gray": (186, 176, 172),
    "cyan": (118, 183, 178),
    "orange": (242, 142, 43),
    "purple": (176, 122, 161),
    "pink": (255, 157, 167),
    "white": (255, 255, 255),
}
"""The named colours, as RGB values."""
KINDS = ("fruit", "food", "snack", "drink", "tool", "toy", "container")
"""The categories by which a plan can select objects."""
UNKNOWN = "unknown"
"""The type of an obstacle, which is never moved."""
UNNAMED = "object"
"""The type of an object that no name fits. It can be selected by its colour, size or position."""

_MIN_OBJECT_HEIGHT = 0.006
_MIN_OBJECT_WIDTH = 0.012
"""An unknown detection that is lower or narrower than these, in metres, is a speck."""

Vec3 = tuple[float, float, float]
Prism = tuple[float, ...]
"""A convex, upright solid, relative to an object's centre: its bottom, its top, and the x and y of each corner."""
Hull = tuple[float, ...]
"""A convex solid, relative to an object's centre: the x, y and z of each corner."""


class SceneObjectRecord(TypedDict):
    """A `SceneObject` as plain JSON values, which is how graph state and stored files hold it."""

    id: str
    type: str
    colors: list[str]
    kinds: list[str]
    position: list[float]
    yaw: float
    size: list[float]
    model: NotRequired[str]
    prisms: NotRequired[list[list[float]]]
    hulls: NotRequired[list[list[float]]]
    uncertainty: NotRequired[float]
    appearance: NotRequired[str]
    is_known: NotRequired[bool]
    surface: NotRequired[str]
    side_down: NotRequired[str]


@dataclass(frozen=True)
class SceneObject:
    """An object on the table, described by its bounding box, whose underside is level.

    Attributes:
        id: Its name in plans, such as "red_block_2".
        type: The name of its type, such as "block", or `UNKNOWN` or `UNNAMED`.
        colors: The names of its colours, the main one first.
        position: The centre of its bounding box.
        yaw: The rotation of that box about the vertical.
        size: The box's full length, width and height.
        kinds: The categories that it belongs to, from `KINDS`.
        model: The key of its registered type, if it is one of the user's meshes.
        prisms: Its shape as upright solids, if that was measured from above.
        hulls: Its shape as convex solids, if that was measured from points.
        uncertainty: How far its true outline may lie from the measured one, in metres.
        appearance: The image-text model's embedding of it, as text; empty if that model has not seen it.
        is_known: Whether a model or a photo gave it its name, though its shape is from points.
        surface: A sample of its measured points and their colours, as text, by which it is found again.
        side_down: If it has a model and is tipped over, the side of that model on which it rests: "+x", "-x", "+y" or
            "-y". The model's top then points along the object's own x, and `size` is that of the tipped box.
    """

    id: str
    type: str
    colors: tuple[str, ...]
    position: Vec3
    yaw: float
    size: Vec3
    kinds: tuple[str, ...] = ()
    model: str = ""
    prisms: tuple[Prism, ...] = ()
    hulls: tuple[Hull, ...] = ()
    uncertainty: float = 0.0
    appearance: str = ""
    is_known: bool = False
    surface: str = ""
    side_down: str = ""

    @property
    def x(self) -> float:
        """The x of the centre."""
        return self.position[0]

    @property
    def y(self) -> float:
        """The y of the centre."""
        return self.position[1]

    @property
    def bottom(self) -> float:
        """The height of the underside above the table."""
        return self.position[2] - self.size[2] / 2

    @property
    def top(self) -> float:
        """The height of the top above the table."""
        return self.position[2] + self.size[2] / 2

    @property
    def is_speck(self) -> bool:
        """Whether it is too small to be an object of its own, as are the corners of a block under another."""
        is_small = self.size[2] < _MIN_OBJECT_HEIGHT or min(self.size[:2]) < _MIN_OBJECT_WIDTH
        return self.type == UNKNOWN and is_small

    def raised(self, height: float) -> "SceneObject":
        """Return a copy that is higher by this many metres."""
        return replace(self, position=(self.x, self.y, self.position[2] + height))

    def resting(self, x: float, y: float, bottom: float, yaw: float | None = None) -> "SceneObject":
        """Return the same object at (x, y), with its underside at height `bottom`. With no `yaw`, it keeps its own."""
        position = (float(x), float(y), float(bottom) + self.size[2] / 2)
        return replace(self, position=position, yaw=self.yaw if yaw is None else float(yaw))

    def to_dict(self) -> SceneObjectRecord:
        """Convert to plain JSON values, with no NumPy scalar among them. Optional fields are left out if empty."""
        record: SceneObjectRecord = {
            "id": self.id,
            "type": self.type,
            "colors": list(self.colors),
            "kinds": list(self.kinds),
            "position": [float(value) for value in self.position],
            "yaw": float(self.yaw),
            "size": [float(value) for value in self.size],
        }
        if self.model:
            record["model"] = self.model
        if self.prisms:
            record["prisms"] = [list(prism) for prism in self.prisms]
        if self.hulls:
            record["hulls"] = [list(hull) for hull in self.hulls]
        if self.uncertainty:
            record["uncertainty"] = float(self.uncertainty)
        if self.appearance:
            record["appearance"] = self.appearance
        if self.is_known:
            record["is_known"] = self.is_known
        if self.surface:
            record["surface"] = self.surface
        if self.side_down:
            record["side_down"] = self.side_down
        return record

    @classmethod
    def from_dict(cls, record: SceneObjectRecord) -> "SceneObject":
        """Rebuild an object from the result of `to_dict`."""
        x, y, z = record["position"]
        length, width, height = record["size"]
        return cls(
            id=record["id"],
            type=record["type"],
            colors=tuple(record["colors"]),
            position=(x, y, z),
            yaw=record["yaw"],
            size=(length, width, height),
            kinds=tuple(record.get("kinds", ())),
            model=record.get("model", ""),
            prisms=tuple(map(tuple, record.get("prisms", ()))),
            hulls=tuple(map(tuple, record.get("hulls", ()))),
            uncertainty=record.get("uncertainty", 0.0),
            appearance=record.get("appearance", ""),
            is_known=record.get("is_known", False),
            surface=record.get("surface", ""),
            side_down=record.get("side_down", ""),
        )


Scene = dict[str, SceneObject]
"""Objects by id."""


@dataclass(frozen=True)
class Area:
    """A rectangle on the table, given by its least and greatest x and y."""

    x: tuple[float, float]
    y: tuple[float, float]

    def contains(self, x: float, y: float) -> bool:
        """Return whether a point lies in the rectangle or on its border."""
        return self.x[0] <= x <= self.x[1] and self.y[0] <= y <= self.y[1]

    @property
    def corners(self) -> tuple[float, float, float, float]:
        """The least x and y, and then the greatest."""
        return self.x[0], self.y[0], self.x[1], self.y[1]

    def __str__(self) -> str:
        return f"x {self.x[0]:g} to {self.x[1]:g}, y {self.y[0]:g} to {self.y[1]:g}"


def dump_scene(scene: Scene) -> list[SceneObjectRecord]:
    """Convert a scene to plain JSON values."""
    return [obj.to_dict() for obj in scene.values()]


def load_scene(records: list[SceneObjectRecord]) -> Scene:
    """Rebuild a scene from the result of `dump_scene`."""
    return {record["id"]: SceneObject.from_dict(record) for record in records}


def make_id(name: str, taken: Container[str]) -> str:
    """Return the first id for a name, such as "soup_can_2", that is not taken."""
    ids = (f"{name.replace(' ', '_')}_{number}" for number in count(1))
    return next(id_ for id_ in ids if id_ not in taken)


def name_of(id_: str) -> str:
    """Return the name in an object's id: that of `red_block_2` is "red block"."""
    return id_.rpartition("_")[0].replace("_", " ")
