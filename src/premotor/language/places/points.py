"""Places that are one point of the table."""

import math
from collections.abc import Iterator, Sequence

from premotor.core.scene import Scene, SceneObject
from premotor.language.forms import Syntax
from premotor.language.places.base import TOLERANCE, ObjectPlace, Place, Priority
from premotor.language.places.sampling import points_around, poses_on_table
from premotor.language.terms import Term, read


def point_term(x: float, y: float) -> Term:
    """Build the term `at(x, y)`, in metres, rounded to a tenth of a millimetre."""
    return read(f"at({round(x, 4) + 0.0:g}, {round(y, 4) + 0.0:g})")[0]  # Adding 0.0 turns -0.0 into 0.0.


class At(Place):
    """At a point of the table. Several objects go as close to it as they can."""

    name = "at"
    syntax = (Syntax("at(LENGTH, LENGTH)", "at x {} y {}"),)
    order = 10
    usage = ("at(0.4, -0.2)",)
    phrases = ("at ({}, {})",)

    SEARCH = (0.008, 0.004)
    """Metres. The radius and the step of the search for one object, which stays within `TOLERANCE`."""
    SHARED_SEARCH = (0.2, 0.02)
    """Metres. The same for several objects, for which the point becomes the area round it."""
    POINTING_ERROR = 0.08
    """Metres. People give a position by eye, so "the one at" a point is the nearest within a hand's width."""

    @classmethod
    def from_xy(cls, x: float, y: float) -> "At":
        """Build the place at a point, in metres."""
        return cls(point_term(x, y).args)

    @property
    def point(self) -> tuple[float, float]:
        """Its x and y."""
        return self.args[0].value, self.args[1].value

    def holds(self, obj: SceneObject, scene: Scene) -> bool:
        """Tell whether the object's centre is within `TOLERANCE` of the point."""
        return math.dist(obj.position[:2], self.point) < TOLERANCE

    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield poses from the point outwards."""
        return poses_on_table(obj, points_around(self.point, *(self.SHARED_SEARCH if shared else self.SEARCH)))

    def candidates(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield every proposal: those round a shared point are checked where they were put."""
        return self.proposals(obj, scene, shared)

    def final_check(self, obj: SceneObject, pose: SceneObject, shared: bool) -> Place:
        """Return this point, or the object's own if several objects share it."""
        return At.from_xy(pose.x, pose.y) if shared else self

    def is_exact(self, shared: bool) -> bool:
        """Tell whether one object has the point to itself."""
        return not shared

    def priority(self, count: int, scene: Scene) -> tuple[Priority, float]:
        """Let a single object choose first."""
        return Priority.POINT if count == 1 else Priority.AREA, 0.0

    def filter(self, objects: Sequence[SceneObject], scene: Scene) -> list[SceneObject]:
        """Return the nearest object, if it is within `POINTING_ERROR`."""
        distances = {obj: math.dist(obj.position[:2], self.point) for obj in objects}
        close = [obj for obj in objects if distances[obj] < self.POINTING_ERROR]
        return sorted(close, key=distances.__getitem__)[:1]


class SpotOf(ObjectPlace):
    """Where A stands now."""

    name = "spot_of"
    syntax = (Syntax("spot_of(ONE)", "in place of {}"),)
    order = 9
    usage = ("spot_of(A)",)
    phrases = ("where {} was",)

    @property
    def spot_owner(self) -> str:
        """The object whose spot it is."""
        return self.args[0].name

    @property
    def dependencies(self) -> tuple[str, ...]:
        """None, since the spot stays where it is when its owner moves."""
        return ()

    def relates(self, obj: SceneObject, reference: SceneObject) -> bool:
        """Tell whether the two centres coincide, seen from above."""
        return math.dist(obj.position[:2], reference.position[:2]) < TOLERANCE

    def anchor(self, obj: SceneObject, start: Scene) -> Place:
        """Return the point at which the owner starts."""
        return At.from_xy(*start[self.spot_owner].position[:2])

    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield poses from the owner's centre outwards."""
        return self.anchor(obj, scene).proposals(obj, scene, shared)

    def priority(self, count: int, scene: Scene) -> tuple[Priority, float]:
        """Choose first, and fill the spots of a stack from the bottom up."""
        return Priority.POINT, round(scene[self.spot_owner].bottom, 2)
