"""Keeps objects out of the space that no camera has seen, and says which view would show that space."""

import math

import numpy as np

from premotor.core.faults import Fault, FaultKind
from premotor.core.footprints import cavity_footprint, footprint
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import SceneObject
from premotor.core.table import TableMap
from premotor.language.places.base import ON_TABLE

_CONTAINER_FOOT_MARGIN = 0.01
"""How far a container's foot is taken to extend beyond its inner floor, in metres."""
_UNDER_CAMERA_RADIUS = 0.05
"""Within this distance of the cameras in x and y, in metres, no side is opposite to them."""


def is_on_visible_table(pose: SceneObject, table: TableMap | None) -> bool:
    """Return whether an object would stand on table that was seen to be empty.

    An object that stands on another needs no table, and with no map all of the table counts as seen.
    """
    if table is None or pose.bottom > ON_TABLE:
        return True
    # Only a container's foot needs table under it: a bowl's rim may overhang the edge.
    foot = cavity_footprint(pose).buffer(_CONTAINER_FOOT_MARGIN) if type_of(pose).floor else footprint(pose)
    return table.is_free(foot) and not table.hidden_height(footprint(pose))


def check_on_visible_table(pose: SceneObject, table: TableMap | None) -> None:
    """Check that an object would stand on table that was seen to be empty.

    Raises:
        Fault: If the pose is over the table's edge, or (of kind `UNSEEN`) where no camera has seen the table.
    """
    if table is None or is_on_visible_table(pose, table):
        return
    where = f"({pose.x:.2f}, {pose.y:.2f})"
    suggestion = "Choose another place, or decline."
    if not table.has_table_under(footprint(pose)):
        raise Fault(f"{pose.id} would be over the table's edge at {where}", objects=[pose.id], suggestion=suggestion)
    cause = f"the camera has not seen the table at {where}, so {pose.id} cannot go there"
    raise Fault(f"{cause}; {_suggest_view(pose, table)}", FaultKind.UNSEEN, objects=[pose.id], suggestion=suggestion)


def hidden_grasp_fault(obj: SceneObject, table: TableMap) -> Fault:
    """Return the fault for an object that can only be grasped through space that no camera has seen."""
    cause = f"every grasp of {obj.id} puts a finger where the camera could not see"
    return Fault(f"{cause}; {_suggest_view(obj, table)}", FaultKind.UNSEEN, objects=[obj.id], suggestion="Decline.")


def _suggest_view(obj: SceneObject, table: TableMap) -> str:
    """Suggest a view from the side opposite to the cameras, or from above."""
    dx, dy = np.subtract((obj.x, obj.y), table.eye)
    above = f"straight above ({obj.x:.2f}, {obj.y:.2f})"
    if math.hypot(dx, dy) < _UNDER_CAMERA_RADIUS:
        return f"a view from {above} would help"
    if abs(dx) > abs(dy):
        side = "side of the base" if dx < 0 else "far side"
    else:
        side = "robot's right" if dy < 0 else "robot's left"
    return f"a view from the {side}, or from {above}, would help"
