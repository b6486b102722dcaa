"""Judges the checks of an everyday request from true positions.

A check is a list, as `everyday_cases.yaml` writes it, in one of two forms:

- `[OBJECT, RELATION, ARGUMENT...]`, such as `[apple, left_of, mug]` or `[apple, at, 0.5, 0.1]`;
- `[SHAPE, OBJECT...]`, such as `[stack, cube, red]`. A `row` runs from left to right in the order given, and a `stack`
  from the bottom up. A `line` and a `tower` may be in any order.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity

from premotor.evals.scorers.paper_tasks import SHAPE_TOLERANCE, max_distance_from_line

POSITION_TOLERANCE = 0.02
"""How close to a named point, offset or gap an object must be, in metres."""
MAX_DISTURBANCE = 0.025
"""An object that has shifted by no more than this, in metres, has not moved."""

_NUDGE_RANGE = (0.01, 0.1)
"""How far a nudge moves an object, in metres."""
_MIN_NUDGE_COSINE = 0.9
"""The least cosine of the angle between a nudge and the direction that was asked for."""
_MIN_BESIDE_COSINE = math.cos(math.pi / 4)
"""An object is to one side of another if its bearing is within 45 degrees of that direction."""
_CENTRE_RADIUS = 0.1
"""An object within this distance of the table's centre, in metres, is in the centre."""
_MAX_HEIGHT_ON_TABLE = 0.002
"""An object whose bottom is lower than this, in metres, stands directly on the table."""
_MAX_HEIGHT_IN_LINE = 0.01
"""Every object of a line has its bottom lower than this, in metres."""
_MIN_ROW_STEP = 0.02
"""Each object of a row is at least this far to the right of the one before, in metres."""
_BETWEEN_TOLERANCE = 0.05
"""How far an object that is between two others may be from the segment that joins them, in metres."""
_FLOOR_HEIGHT_RANGE = (0.002, 0.012)
"""How far above a container's bottom an object that stands on its floor has its own bottom, in metres."""
_CONTACT_TOLERANCE = 0.006
"""How far an object's bottom may be from the top of the object that it stands on, in metres."""
_MAX_NEAR_GAP = 0.1
"""Objects with a smaller gap between them, in metres, are near each other."""
_MIN_AWAY_GAP = 0.15
"""Objects with a larger gap between them, in metres, are away from each other."""

_DIRECTIONS = {
    **dict.fromkeys(("left", "left_of"), (0, 1)),
    **dict.fromkeys(("right", "right_of"), (0, -1)),
    **dict.fromkeys(("forward", "far", "behind"), (1, 0)),
    **dict.fromkeys(("back", "near", "in_front_of"), (-1, 0)),
}
"""Unit vectors (x, y). The words take the robot's view."""
_SHAPES = ("line", "row", "stack", "tower")
_TABLE_CENTRE = np.array([0.5, 0.0])

Check = Sequence[str | float]


@dataclass(frozen=True)
class Body:
    """An upright box or cylinder that stands for one object.

    Attributes:
        centre: Shape (3,), in the base frame, in metres.
        size: The full extents along its own x, y and z, in metres.
        yaw: Its rotation about z, in radians.
        is_round: Whether it is a circle when seen from above. Its diameter is then `size[0]`.
    """

    centre: NDArray[np.float64]
    size: Sequence[float]
    yaw: float
    is_round: bool

    @property
    def bottom(self) -> float:
        """The height of its underside above the table."""
        return float(self.centre[2] - self.size[2] / 2)

    @property
    def top(self) -> float:
        """The height of its top above the table."""
        return float(self.centre[2] + self.size[2] / 2)

    @property
    def footprint(self) -> shapely.Polygon:
        """Its outline on the table."""
        half_x, half_y = self.size[0] / 2, self.size[1] / 2
        outline = shapely.Point(0, 0).buffer(half_x) if self.is_round else shapely.box(-half_x, -half_y, half_x, half_y)
        return affinity.translate(affinity.rotate(outline, self.yaw, use_radians=True), *self.centre[:2])


Bodies = Mapping[str, Body]
"""The objects on the table, by the names that a case gives them."""


@dataclass(frozen=True)
class Snapshots:
    """The true table at three moments of an episode.

    Attributes:
        initial: Before the first of any earlier requests.
        before: Before the request that is judged.
        after: After that request.
    """

    initial: Bodies
    before: Bodies
    after: Bodies


def subjects_of(checks: Sequence[Check]) -> set[str]:
    """Return the names of the objects that the checks place, which are therefore allowed to move."""
    return {str(name) for check in checks for name in (check[1:] if check[0] in _SHAPES else check[:1])}


def moved_objects(snapshots: Snapshots, ignored: Collection[str] = ()) -> list[str]:
    """Return the names of the objects that moved during the request, but for the `ignored` ones."""
    return [
        name
        for name, body in snapshots.after.items()
        if name not in ignored and math.dist(snapshots.before[name].centre, body.centre) > MAX_DISTURBANCE
    ]


def holds(check: Check, snapshots: Snapshots) -> bool:
    """Return whether a check holds after the request."""
    words = [item for item in check if isinstance(item, str)]
    numbers = [item for item in check if not isinstance(item, str)]
    before, after = snapshots.before, snapshots.after
    if words[0] in _SHAPES:
        return _form_shape(words[0], [after[name] for name in words[1:]])

    name, relation, *arguments = words
    position = after[name].centre[:2]
    displacement = position - before[name].centre[:2]
    match relation:
        case "at":
            return math.dist(position, numbers) < POSITION_TOLERANCE
        case "offset":
            return math.dist(displacement, numbers) < POSITION_TOLERANCE
        case "nudged":
            return _is_nudge(displacement, arguments[0])
        case "spot_of":
            return math.dist(position, before[arguments[0]].centre[:2]) < POSITION_TOLERANCE
        case "as_at_first":
            return math.dist(after[name].centre, snapshots.initial[name].centre) < POSITION_TOLERANCE
        case "side":
            return bool((position - _TABLE_CENTRE) @ _DIRECTIONS[arguments[0]] > 0)
        case "center":
            return math.dist(position, _TABLE_CENTRE) < _CENTRE_RADIUS
        case "other_side":
            return bool(position[1] * before[name].centre[1] < 0)
        case "on_table":
            return after[name].bottom < _MAX_HEIGHT_ON_TABLE
        case "between":
            return _is_between(after[name], [after[other] for other in arguments])
        case "in":
            return _is_in(after[name], after[arguments[0]])
        case "on":
            return _is_on(after[name], after[arguments[0]])
        case "near":
            return 0 < _gap(after[name], after[arguments[0]]) < _MAX_NEAR_GAP
        case "away_from":
            return _gap(after[name], after[arguments[0]]) > _MIN_AWAY_GAP
    return _is_beside(after[name], relation, after[arguments[0]], *numbers)


def _gap(body: Body, other: Body) -> float:
    return float(body.footprint.distance(other.footprint))


def _is_nudge(displacement: NDArray[np.float64], direction: str) -> bool:
    shortest, longest = _NUDGE_RANGE
    along = displacement @ _DIRECTIONS[direction]
    return bool(shortest < along < longest and along > _MIN_NUDGE_COSINE * math.hypot(*displacement))


def _is_between(body: Body, ends: Sequence[Body]) -> bool:
    segment = shapely.LineString([end.centre[:2] for end in ends])
    point = shapely.Point(body.centre[:2])
    return bool(0 < segment.project(point) < segment.length and segment.distance(point) < _BETWEEN_TOLERANCE)


def _is_over(body: Body, other: Body) -> bool:
    return bool(other.footprint.contains(shapely.Point(body.centre[:2])))


def _is_in(body: Body, container: Body) -> bool:
    lowest, highest = _FLOOR_HEIGHT_RANGE
    return container.bottom + lowest < body.bottom < container.bottom + highest and _is_over(body, container)


def _is_on(body: Body, support: Body) -> bool:
    """Standing on the floor of a container counts too, as in "on the tray"."""
    is_on_top = abs(body.bottom - support.top) < _CONTACT_TOLERANCE and _is_over(body, support)
    return is_on_top or _is_in(body, support)


def _is_beside(body: Body, direction: str, other: Body, wanted_gap: float | None = None) -> bool:
    gap = _gap(body, other)
    offset = body.centre[:2] - other.centre[:2]
    is_on_that_side = bool(offset @ _DIRECTIONS[direction] > _MIN_BESIDE_COSINE * math.hypot(*offset))
    has_wanted_gap = wanted_gap is None or abs(gap - wanted_gap) < POSITION_TOLERANCE
    return gap > 0 and is_on_that_side and has_wanted_gap


def _form_shape(shape: str, bodies: list[Body]) -> bool:
    if shape in ("stack", "tower"):
        bottom_up = sorted(bodies, key=lambda body: body.bottom) if shape == "tower" else bodies
        return all(_is_on(upper, lower) for lower, upper in pairwise(bottom_up))
    points = np.array([body.centre[:2] for body in bodies])
    is_straight = max_distance_from_line(points) < SHAPE_TOLERANCE
    is_on_table = max(body.bottom for body in bodies) < _MAX_HEIGHT_IN_LINE
    is_in_order = shape == "line" or bool((np.diff(points[:, 1]) < -_MIN_ROW_STEP).all())
    return is_straight and is_on_table and is_in_order
