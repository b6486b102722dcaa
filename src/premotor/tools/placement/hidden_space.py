"""Keeps loads and fingers out of the space that no camera has seen, and says which view would show it."""

import math

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.faults import Fault
from premotor.core.footprints import footprint, hollow, placed
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import SceneObject
from premotor.core.table import TableMap

UNSEEN = "unseen"
"""The kind of a fault that another view may remove."""

_FINGER_THICKNESS = 0.017
_FINGERTIP = 0.009


def has_room(table: TableMap | None, pose: SceneObject) -> bool:
    """Whether an object would stand on table that was seen to be empty. One that stands on another needs none."""
    if table is None or pose.bottom > 0.002:
        return True
    foot = hollow(pose).buffer(0.01) if type_of(pose).floor else footprint(pose)  # A bowl's rim may overhang the edge.
    return table.is_free(foot) and not table.hidden_height(footprint(pose))


def fingers_are_seen(table: TableMap | None, tool: Array, yaw: float, opening: float) -> bool:
    """Whether the open fingers stay above all that may be hidden round the tool point."""
    if table is None:
        return True
    half = opening / 2 + _FINGER_THICKNESS
    fingers = placed(shapely.box(-0.01, -half, 0.01, half), tool[0], tool[1], yaw)
    return table.hidden_height(fingers) <= max(tool[2] - _FINGERTIP, 0.0) + 0.005


def place_fault(table: TableMap, pose: SceneObject) -> Fault:
    where = f"({pose.x:.2f}, {pose.y:.2f})"
    if not table.has_table_under(footprint(pose)):
        return Fault(f"{pose.id} would be over the table's edge at {where}. Choose another place, or decline.")
    cause = f"the camera has not seen the table at {where}, so {pose.id} cannot go there"
    return Fault(f"{cause}; {_helpful_view(table, pose)}. Choose another place, or decline.", UNSEEN)


def grasp_fault(table: TableMap, thing: SceneObject) -> Fault:
    cause = f"every grasp of {thing.id} puts a finger where the camera could not see"
    return Fault(f"{cause}; {_helpful_view(table, thing)}. Decline.", UNSEEN)


def _helpful_view(table: TableMap, thing: SceneObject) -> str:
    """From the side opposite to the cameras, or from above."""
    x, y = np.subtract((thing.x, thing.y), table.eye)
    sides = ("far side", "side of the base") if abs(x) > abs(y) else ("robot's left", "robot's right")
    side = sides[int((x if abs(x) > abs(y) else y) < 0)]
    above = f"straight above ({thing.x:.2f}, {thing.y:.2f})"
    return (
        f"a view from {above} would help"
        if math.hypot(x, y) < 0.05
        else f"a view from the {side}, or from {above}, would help"
    )
