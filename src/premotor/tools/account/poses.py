"""Measures what became of one object between two tables, and states it as a place."""

import math

from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import TOLERANCE, find_support
from premotor.language.places.directions import ANGLE_TOLERANCE
from premotor.language.terms import Term


def locate(obj: SceneObject, scene: Scene) -> Term:
    """Return the place that says where an object is: in or on its support, or at a point."""
    if base := find_support(obj, scene):
        return Term("on" if type_of(base).floor is None else "in", (Term(base.id),))
    return Term("at", (_number(obj.x), _number(obj.y)))


def measure_offset(stated: Term, start: SceneObject, end: SceneObject) -> Term:
    """Return an object's move as an `offset` along its main axis. A length is given if the `stated` offset has one.

    That length is kept as it is written if the move is within `TOLERANCE` of it.
    """
    dx, dy = end.x - start.x, end.y - start.y
    progress = {"forward": dx, "back": -dx, "left": dy, "right": -dy}
    direction = Term(max(progress, key=progress.__getitem__))
    if len(stated.args) == 1:
        return Term("offset", (direction,))
    distance, length = math.hypot(dx, dy), stated.args[1]
    if abs(distance - abs(length.value)) >= TOLERANCE:
        return Term("offset", (direction, Term(f"{100 * distance:.0f} cm")))
    written = length.name.lstrip("+-")
    return Term("offset", (direction, Term(written if " " in written else f"{written} m")))


def measure_turn(stated: Term, start: SceneObject, end: SceneObject) -> Term:
    """Return an object's turn in degrees, which is the `stated` angle if it is within `ANGLE_TOLERANCE` of that."""
    turn = end.yaw - start.yaw
    if abs(math.remainder(turn - math.radians(stated.value), math.tau)) < ANGLE_TOLERANCE:
        return stated
    return Term(f"{math.degrees(math.remainder(turn, math.tau)):.0f}")


def _number(metres: float) -> Term:
    return Term(f"{round(metres, 2) + 0.0:g}")  # Adding 0.0 turns -0.0 into 0.0.
