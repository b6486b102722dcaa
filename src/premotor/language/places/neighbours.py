"""Places on the table that lie beside, near, far from or between other objects."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np
import shapely

from premotor.core.footprints import footprint, footprint_radius, gap, overlap, transform_outline
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject
from premotor.language.forms import Syntax
from premotor.language.places import sampling
from premotor.language.places.base import CONE_COSINE, TOLERANCE, ObjectPlace, Place, stated_length
from premotor.language.places.sampling import HEADINGS, grid, poses_on_table, scaled


class Neighbour(ObjectPlace):
    """A place close to one object."""

    CLEARLY_NEARER = 1.5
    """The nearest object is "the one behind it" if the next is this many times as far away."""

    def most_likely(self, objects: list[SceneObject], scene: Scene) -> list[SceneObject]:
        """Return the nearest object, if it is clearly the nearest."""
        origin = scene[self.object_ids[0]].position
        first, second, *_ = sorted(objects, key=lambda obj: math.dist(obj.position, origin))
        is_clear = math.dist(second.position, origin) > self.CLEARLY_NEARER * math.dist(first.position, origin)
        return [first] if is_clear else objects


def _beside_syntax(name: str) -> tuple[Syntax, ...]:
    words = name.replace("_", " ")
    return Syntax(f"{name}(ONE)", f"{words} {{}}"), Syntax(f"{name}(ONE, LENGTH)", f"{words} {{}} by {{}}")


class Beside(Neighbour):
    """A place in one direction from an object.

    A length is the gap between the two, since centres 5 cm apart would put most objects inside each other.
    """

    order = 1
    heading: ClassVar[tuple[int, int]]

    GAPS = (0.04, 0.03, 0.055, 0.02, 0.07, 0.085, 0.012, 0.11, 0.14, 0.17, 0.2, 0.24)
    """Metres. The gaps to try if none is stated. The first is the preferred one."""
    SHIFTS = (0.0, 0.015, -0.015, 0.03, -0.03, 0.05, -0.05)
    """Metres. The sideways shifts to try."""
    SHARED_SHIFTS = (*SHIFTS, 0.08, -0.08, 0.11, -0.11, 0.14, -0.14)
    """Metres. The same for several objects, which form a row."""
    SHIFT_WEIGHT = 2.5
    """How much worse a sideways shift is than the same error in the gap."""
    GAP_ITERATIONS = 4
    """Corrections of the distance between the centres, by which the gap between the footprints converges."""

    def relates(self, obj: SceneObject, reference: SceneObject) -> bool:
        """Tell whether the object lies in this direction, and at the stated gap if there is one."""
        away = np.subtract(obj.position[:2], reference.position[:2])
        if away @ self.heading <= CONE_COSINE * math.hypot(*away) or overlap(obj, reference):
            return False
        length = stated_length(self)
        return length is None or abs(gap(obj, reference) - length) < TOLERANCE

    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield poses in line at the preferred gap first, and then at other gaps and to either side."""
        reference, length = scene[self.object_ids[0]], stated_length(self)
        options = itertools.product(
            self.GAPS if length is None else [length], self.SHARED_SHIFTS if shared else self.SHIFTS
        )
        for wanted_gap, shift in sorted(options, key=lambda option: self._cost(*option)):
            for yaw in sampling.candidate_yaws(obj):
                yield self._pose(obj, reference, wanted_gap, shift, yaw)

    def is_exact(self, shared: bool) -> bool:
        """Tell whether the gap is stated."""
        return stated_length(self) is not None

    def _cost(self, wanted_gap: float, shift: float) -> float:
        return abs(wanted_gap - self.GAPS[0]) + self.SHIFT_WEIGHT * abs(shift)

    def _pose(
        self, obj: SceneObject, reference: SceneObject, wanted_gap: float, shift: float, yaw: float
    ) -> SceneObject:
        heading = np.array(self.heading, float)
        origin = np.array(reference.position[:2]) + shift * heading[::-1]
        distance = footprint_radius(obj) + footprint_radius(reference) + wanted_gap
        for _ in range(self.GAP_ITERATIONS):
            x, y = origin + distance * heading
            distance -= transform_outline(type_of(obj).outline, x, y, yaw).distance(footprint(reference)) - wanted_gap
        x, y = origin + distance * heading
        return obj.resting(x, y, 0.0, yaw)


class LeftOf(Beside):
    """To the left of A, about 4 cm away if there is room. A length is the **gap between the objects**, not the
    distance between their centres."""

    name = "left_of"
    syntax = _beside_syntax(name)
    usage = ("left_of(A)", "left_of(A, 5 cm)")
    hint = "a length is the gap, in any of the four directions"
    phrases = ("left of {}", "{1} left of {0}")
    heading = HEADINGS["left"]


class RightOf(Beside):
    """To the right of A, with an optional gap as for `left_of`."""

    name = "right_of"
    syntax = _beside_syntax(name)
    usage = ("right_of(A)",)
    phrases = ("right of {}", "{1} right of {0}")
    heading = HEADINGS["right"]


class InFrontOf(Beside):
    """Nearer to the robot's base than A, with an optional gap as for `left_of`."""

    name = "in_front_of"
    syntax = _beside_syntax(name)
    usage = ("in_front_of(A)",)
    phrases = ("in front of {}", "{1} in front of {0}")
    heading = HEADINGS["near"]


class Behind(Beside):
    """Farther from the robot's base than A, with an optional gap as for `left_of`."""

    name = "behind"
    syntax = _beside_syntax(name)
    usage = ("behind(A)",)
    phrases = ("behind {}", "{1} behind {0}")
    heading = HEADINGS["far"]


class Near(Neighbour):
    """Next to A, with a gap under 10 cm."""

    name = "near"
    syntax = (Syntax("near(ONE)", "next to {}"),)
    order = 2
    usage = ("near(A)",)
    phrases = ("next to {}",)

    MAX_GAP = 0.1
    """Metres between the footprints."""
    MAX_PROPOSED_GAP = 0.09
    """Metres between the two objects' bounding circles."""
    PREFERRED_GAP = 0.025
    """Metres between the bounding circles."""
    TRAVEL_WEIGHT = 0.05
    """How much the length of the move counts against an error in the gap."""

    def relates(self, obj: SceneObject, reference: SceneObject) -> bool:
        """Tell whether the two are close, and neither is over the other."""
        return gap(obj, reference) < self.MAX_GAP and not overlap(obj, reference)

    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield poses at the preferred gap first, on the side from which the object comes."""
        reference = scene[self.object_ids[0]]
        gaps = sampling.distances_from(reference) - footprint_radius(reference) - footprint_radius(obj)
        cost = np.abs(gaps - self.PREFERRED_GAP) + self.TRAVEL_WEIGHT * sampling.distances_from(obj)
        close = gaps < self.MAX_PROPOSED_GAP
        return poses_on_table(obj, grid()[close][np.argsort(cost[close], kind="stable")])


class AwayFrom(ObjectPlace):
    """Away from A, with a gap over 15 cm."""

    name = "away_from"
    syntax = (Syntax("away_from(ONE)", "away from {}"),)
    order = 3
    usage = ("away_from(A)",)
    phrases = ("away from {}",)

    MIN_GAP = 0.15
    """Metres between the footprints."""
    MIN_DISTANCE = 0.3
    """Metres. The object's centre is put at least this far from the other's."""
    MIN_INCREASE = 0.05
    """Metres. It is also put at least this much farther away than it was."""

    def relates(self, obj: SceneObject, reference: SceneObject) -> bool:
        """Tell whether the two are well apart."""
        return gap(obj, reference) > scaled(self.MIN_GAP)

    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield poses that are far enough away, the shortest move first."""
        reference = scene[self.object_ids[0]]
        least = max(scaled(self.MIN_DISTANCE), math.dist(obj.position[:2], reference.position[:2]) + self.MIN_INCREASE)
        far_enough = grid()[sampling.distances_from(reference) > least]
        return poses_on_table(obj, sampling.nearest_first(far_enough, obj.position))


class Between(ObjectPlace):
    """On the line between A and B. If nothing is there, `the` also takes an object that is roughly between them."""

    name = "between"
    syntax = (Syntax("between(ONE, ONE)", "between {} and {}"),)
    order = 4
    usage = ("between(A, B)",)
    phrases = ("between {} and {}",)

    MIN_HALF_WIDTH = 0.04
    """Metres. How far off the line still counts as between two objects that are close together."""
    RELATIVE_HALF_WIDTH = 0.2
    """The same for objects that are far apart, as a share of the line's length."""
    SEARCH = (0.12, 0.01)
    """Metres. The radius and the step of the search."""

    def holds(self, obj: SceneObject, scene: Scene) -> bool:
        """Tell whether the object's centre is in a strip along the line."""
        ends = [end.position[:2] for end in self.references(scene)]
        if len(ends) < 2:
            return False
        line, center = shapely.LineString(ends), shapely.Point(obj.position[:2])
        half_width = max(self.MIN_HALF_WIDTH, self.RELATIVE_HALF_WIDTH * line.length)
        return bool(0 < line.project(center) < line.length and line.distance(center) < half_width)

    def filter_loosely(self, objects: Sequence[SceneObject], scene: Scene) -> list[SceneObject]:
        """Return the objects in the circle whose diameter is the line."""
        ends = np.array([end.position[:2] for end in self.references(scene)])
        if len(ends) < 2:
            return []
        middle, radius = ends.mean(axis=0), math.dist(*ends) / 2
        return [
            obj for obj in objects if obj.id not in self.object_ids and math.dist(obj.position[:2], middle) < radius
        ]

    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield poses from the midpoint outwards."""
        midpoint = np.mean([end.position[:2] for end in self.references(scene)], axis=0)
        return poses_on_table(obj, sampling.points_around(midpoint, *self.SEARCH))


class Apart(Place):
    """On the table, with a gap of over 6 cm to every other object. It spreads objects out."""

    name = "apart"
    syntax = (Syntax("apart"),)
    order = 106
    usage = ("apart",)
    hint = "spreads objects out"
    phrases = ("apart from everything else",)
    may_stay = True

    MIN_GAP = 0.06
    """Metres between the footprints."""
    MARGIN = 0.015
    """Metres. An object is put this much farther away, which leaves room for errors in setting both down."""

    def holds(self, obj: SceneObject, scene: Scene) -> bool:
        """Tell whether nothing is close to the object, under it or on it."""
        return self._room(obj, scene) > scaled(self.MIN_GAP)

    def is_settled(self, obj: SceneObject, scene: Scene) -> bool:
        """Tell whether the object has room to spare."""
        return self._room(obj, scene) > scaled(self.MIN_GAP) + self.MARGIN

    def proposals(self, obj: SceneObject, scene: Scene, shared: bool = False) -> Iterator[SceneObject]:
        """Yield the poses with room to spare, the shortest move first."""
        poses = poses_on_table(obj, sampling.grid_points_near(obj.position))
        return (pose for pose in poses if self.is_settled(pose, scene))

    def _room(self, obj: SceneObject, scene: Scene) -> float:
        others = (other for other in scene.values() if other.id != obj.id and not other.is_speck)
        return min((gap(obj, other) for other in others), default=math.inf)
