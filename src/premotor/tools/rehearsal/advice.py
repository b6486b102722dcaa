"""Adds feedback to a fault, so that a model can correct its plan: the measured clearance, and a spot that works."""

import math
from contextlib import suppress
from itertools import islice

from premotor.core.faults import Fault, FaultKind, Quantity
from premotor.core.footprints import cavity_footprints, footprint, rests_on
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import At
from premotor.language.places.sampling import points_around, scaled
from premotor.tools.placement.options import SolverOptions
from premotor.tools.placement.solver import solve
from premotor.tools.rehearsal.twin import rehearse

_SEARCH_RADIUS, _SEARCH_STEP = 0.2, 0.02
"""Spots are tried this far from the one that failed, and this far apart. Metres, at the standard work area."""
_MAX_REHEARSALS = 4
_MAX_SPOTS = 150


def add_advice(fault: Fault, scene: Scene, options: SolverOptions, load: SceneObject | None = None) -> Fault:
    """Return the fault with more to its suggestion, and with the clearance as its quantity if it had none.

    Args:
        fault: From the solver or from a rehearsal.
        scene: The objects as they stood when it arose.
        options: The arm, the limits and the map of the table.
        load: For a rehearsal, the object that the hand was at, where it was picked up.
    """
    advised, sentences = fault.at_step(fault.step), [fault.suggestion]
    obj = fault.target or load
    neighbour = next((scene[id_] for id_ in fault.objects if obj and id_ != obj.id and id_ in scene), None)
    is_support = obj and neighbour and rests_on(obj, neighbour) and not cavity_footprints(neighbour)
    if obj and neighbour and not is_support and (fault.kind == FaultKind.COLLISION or fault.target):
        clearance, needed = (
            measure_clearance(obj, neighbour),
            options.arm.gripper.finger_thickness[0] + options.hand_margin,
        )
        advised.quantity = fault.quantity or Quantity("clearance", clearance, "m", needed)
        sentences.insert(0, _describe_clearance(obj, neighbour, clearance, needed))
    if fault.target and (spot := find_working_spot(fault.target, scene, options)):
        distance = math.dist(spot.point, fault.target.position[:2])
        sentences.append(f"{spot.as_goal(fault.target.id)}, {100 * distance:.0f} cm from there, passes on its own.")
    advised.suggestion = " ".join(filter(None, sentences))
    return advised


def measure_clearance(obj: SceneObject, neighbour: SceneObject) -> float:
    """Return the gap between an object and another, or the walls of the container that it is in, seen from above.

    It is in metres. If it is negative, the two overlap by that much.
    """
    own, other = footprint(obj), footprint(neighbour)
    if (floors := cavity_footprints(neighbour)) and other.contains(own.centroid):
        return float(min(floor.exterior.distance(own) for floor in floors))
    if not own.intersects(other):
        return float(own.distance(other))
    corners = own.intersection(other).minimum_rotated_rectangle
    return -min(map(math.dist, corners.exterior.coords[:2], corners.exterior.coords[1:3])) if corners.area else 0.0


def find_working_spot(target: SceneObject, scene: Scene, options: SolverOptions) -> At | None:
    """Find the nearest other point to which the object can be moved, with no more than one motion, in rehearsal."""
    rehearsals = 0
    for x, y in islice(points_around(target.position, scaled(_SEARCH_RADIUS), scaled(_SEARCH_STEP)), 1, _MAX_SPOTS):
        spot = At.from_xy(round(x, 3), round(y, 3))
        with suppress(Fault):
            layout = solve((spot.as_goal(target.id),), scene, options)
            if len(layout.transfers) != 1:
                continue
            if not rehearse(layout, scene, options.limits, options.table, options.arm).fault:
                return spot
            if (rehearsals := rehearsals + 1) == _MAX_REHEARSALS:
                break
    return None


def _describe_clearance(obj: SceneObject, neighbour: SceneObject, clearance: float, needed: float) -> str:
    if clearance < 0:
        return f"There, {obj.id} would overlap {neighbour.id} by {-1000 * clearance:.0f} mm."
    gap = f"There, {obj.id} is {1000 * clearance:.0f} mm from {neighbour.id}"
    if clearance >= needed:
        return f"{gap}, which is room for a closed finger, but not for the open hand."
    return f"{gap}, and a finger needs {1000 * needed:.0f} mm."
