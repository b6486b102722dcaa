"""Judges the checks of a `wording` request. Those of `workcell_checks` keep their meaning, and these are added:

- `[OBJECT, toward, OTHER]` and `[OBJECT, further_from, OTHER]`, with an optional distance in metres.
- `[OBJECT, heading, DEGREES]`, of the long side and on the spot, anticlockwise from +x.
- `[OBJECT, apart]`: it stands on the table, clear of all else.
- `[OBJECT, within, X, Y, X, Y]`: its centre is in the rectangle with these corners, the least first.
- `[column, OBJECT...]`, from near to far.
- `[polygon, OBJECT...]`: they stand at the corners of a regular polygon, as in a triangle, a square or a circle.
- `[sorted, [OBJECT...], [OBJECT...], ...]`: each list has a quadrant of the table to itself.
"""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np

from premotor.evals.scorers import workcell_checks
from premotor.evals.scorers.everyday_checks import MAX_DISTURBANCE, POSITION_TOLERANCE, Body
from premotor.evals.scorers.workcell_checks import Check, Record

_MIN_SHIFT = 0.01
"""A shorter move than this, in metres, has no direction."""
_MIN_SHIFT_COSINE = 0.9
"""The least cosine of the angle between a move and the direction that was asked for."""
_ANGLE_TOLERANCE = 8.0
"""How far an object may be from the heading that was asked for, in degrees."""
_MIN_APART_GAP = 0.05
"""An object that stands apart has at least this gap to every other, in metres."""
_MAX_HEIGHT_ON_TABLE = 0.004
"""An object whose bottom is lower than this, in metres, stands directly on the table."""
_TABLE_CENTRE = (0.5, 0.0)


def find_problems(checks: Sequence[Check], record: Record, free: Collection[str] = ()) -> list[str]:
    """Return, in a few words each, the checks that fail and the objects that moved without being asked to.

    Args:
        checks: What must hold at the end.
        record: The table before, during and after the request.
        free: Objects that may move although no check places them.
    """
    problems, other_checks, placed = [], [], set(free)
    for check in checks:
        if (verdict := _judge(check, record)) is None:
            other_checks.append(check)
            continue
        subjects, holds = verdict
        placed.update(subjects)
        if not holds:
            problems.append(f"not {list(check)}")
    return problems + workcell_checks.find_problems(other_checks, record, placed)


def _judge(check: Check, record: Record) -> tuple[Sequence[str], bool] | None:
    """Return the objects that a check places, and whether it holds. Return None if it is not of this module."""
    before, after = record.before, record.after
    match check:
        case ["column", *names]:
            return names, _form_column([after[name] for name in names])
        case ["polygon", *names]:
            return names, _form_polygon([after[name] for name in names])
        case ["sorted", *groups]:
            names = [name for group in groups for name in group]
            return names, _are_sorted([[after[name] for name in group] for group in groups])
        case [name, "toward" | "further_from" as relation, other, *distance]:
            sign = 1 if relation == "toward" else -1
            return [name], _has_shifted(before[name], after[name], before[other], sign, *distance)
        case [name, "heading", degrees]:
            is_in_place = math.dist(before[name].centre, after[name].centre) < MAX_DISTURBANCE
            error = math.remainder(math.degrees(after[name].yaw) - degrees, 180)
            return [name], is_in_place and abs(error) < _ANGLE_TOLERANCE
        case [name, "apart"]:
            gaps = [after[name].footprint.distance(body.footprint) for key, body in after.items() if key != name]
            return [name], _are_on_table([after[name]]) and all(gap > _MIN_APART_GAP for gap in gaps)
        case [name, "within", near, right, far, left]:
            x, y = after[name].centre[:2]
            return [name], bool(near <= x <= far and right <= y <= left)
    return None


def _has_shifted(before: Body, after: Body, other: Body, sign: int, distance: float | None = None) -> bool:
    """Return whether a body has moved straight towards another, or with a `sign` of -1 straight away from it."""
    direction = sign * (other.centre[:2] - before.centre[:2])
    shift = after.centre[:2] - before.centre[:2]
    along = float(shift @ direction / np.linalg.norm(direction))
    has_distance = along > _MIN_SHIFT if distance is None else abs(along - distance) < POSITION_TOLERANCE
    return has_distance and along > _MIN_SHIFT_COSINE * math.hypot(*shift)


def _are_on_table(bodies: Sequence[Body]) -> bool:
    return all(body.bottom < _MAX_HEIGHT_ON_TABLE for body in bodies)


def _form_column(bodies: Sequence[Body]) -> bool:
    is_straight = np.ptp([body.centre[1] for body in bodies]) < POSITION_TOLERANCE
    is_in_order = all(nearer.centre[0] < farther.centre[0] for nearer, farther in pairwise(bodies))
    return bool(is_straight) and is_in_order and _are_on_table(bodies)


def _form_polygon(bodies: Sequence[Body]) -> bool:
    points = np.array([body.centre[:2] for body in bodies])
    spokes = points - points.mean(axis=0)
    corners = spokes[np.argsort(np.arctan2(spokes[:, 1], spokes[:, 0]))]
    radii = np.linalg.norm(corners, axis=1)
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    return bool(max(np.ptp(radii), np.ptp(sides)) < POSITION_TOLERANCE) and _are_on_table(bodies)


def _are_sorted(groups: Sequence[Sequence[Body]]) -> bool:
    quadrants = [{tuple(body.centre[:2] > _TABLE_CENTRE) for body in group} for group in groups]
    return all(len(own) == 1 for own in quadrants) and len(set().union(*quadrants)) == len(groups)
