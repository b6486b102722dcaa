"""What perception knows about the table. Metres and radians, in the robot's base frame."""

from dataclasses import dataclass, replace
from typing import Any, NotRequired, cast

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
KINDS = ("fruit", "food", "snack", "drink", "tool", "toy", "container")
UNKNOWN = "unknown"
"""The type of an obstacle, which is never moved."""
UNNAMED = "object"
"""The type of an object that no name fits. It can be chosen by its colour, size or position."""

Vec3 = tuple[float, float, float]
Prism = tuple[float, ...]
"""A convex, upright solid about an object's centre: its bottom, its top, and then the x and y of each corner."""
Hull = tuple[float, ...]
"""A convex solid about an object's centre: the x, y and z of each corner."""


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


@dataclass(frozen=True)
class SceneObject:
    """An upright object: `position` is the centre of a box of `size`, turned by `yaw`. The main colour is first.

    One of the user's has the key of its `model`. One that is known only from its points has `hulls`, or `prisms`.

    Attributes:
        uncertainty: How far its true outline may lie from the measured one, in metres.
        appearance: The image-text model's embedding of it, as text; empty if that model has not seen it.
        is_known: Whether a model or a photo gave it its name, though its shape is from points.
        surface: A sample of its measured points and their colours, as text, by which it is found again.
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

    @property
    def x(self) -> float:
        return self.position[0]

    @property
    def y(self) -> float:
        return self.position[1]

    @property
    def bottom(self) -> float:
        return self.position[2] - self.size[2] / 2

    @property
    def top(self) -> float:
        return self.position[2] + self.size[2] / 2

    @property
    def is_speck(self) -> bool:
        """Too little to be an object of its own, as are the corners of a block under another."""
        return self.type == UNKNOWN and (self.size[2] < 0.006 or min(self.size[:2]) < 0.012)

    def resting(self, x: float, y: float, bottom: float, yaw: float | None = None) -> "SceneObject":
        """The same object, set down elsewhere."""
        position = (float(x), float(y), float(bottom) + self.size[2] / 2)
        return replace(self, position=position, yaw=self.yaw if yaw is None else float(yaw))

    def to_dict(self) -> SceneObjectRecord:
        """Plain JSON values, with no NumPy scalar among them."""
        words = {"id": self.id, "type": self.type, "colors": list(self.colors), "kinds": list(self.kinds)}
        position, size = ([float(value) for value in values] for values in (self.position, self.size))
        shape: dict[str, Any] = {
            "model": self.model,
            "prisms": list(map(list, self.prisms)),
            "hulls": list(map(list, self.hulls)),
        }
        shape |= {"uncertainty": float(self.uncertainty), "appearance": self.appearance, "is_known": self.is_known}
        shape["surface"] = self.surface
        return cast(
            SceneObjectRecord,
            {**words, "position": position, "yaw": float(self.yaw), "size": size}
            | {key: value for key, value in shape.items() if value},
        )

    @classmethod
    def from_dict(cls, fields: SceneObjectRecord) -> "SceneObject":
        values: dict[str, Any] = {k: tuple(value) if isinstance(value, list) else value for k, value in fields.items()}
        values |= {key: tuple(map(tuple, values.get(key, ()))) for key in ("prisms", "hulls")}
        return cls(**values)


Scene = dict[str, SceneObject]
"""Objects by id."""


@dataclass(frozen=True)
class Area:
    """A rectangle of the table."""

    x: tuple[float, float]
    y: tuple[float, float]

    def contains(self, x: float, y: float) -> bool:
        return self.x[0] <= x <= self.x[1] and self.y[0] <= y <= self.y[1]

    def __str__(self) -> str:
        return f"x {self.x[0]:g} to {self.x[1]:g}, y {self.y[0]:g} to {self.y[1]:g}"


CENTER = (0.5, 0.0)
WORKSPACE = Area((0.3, 0.7), (-0.35, 0.35))
"""Where the FR3 works anywhere, and where the solver puts things when it has the choice."""
BOUNDS = Area((0.22, 0.8), (-0.5, 0.5))
"""What the camera covers. No object may be placed outside it."""


def dump_scene(scene: Scene) -> list[SceneObjectRecord]:
    return [thing.to_dict() for thing in scene.values()]


def load_scene(things: list[SceneObjectRecord]) -> Scene:
    return {fields["id"]: SceneObject.from_dict(fields) for fields in things}


def name_of(id_: str) -> str:
    """`red_block_2` is a "red block"."""
    return id_.rpartition("_")[0].replace("_", " ")
