"""Chooses the grasp with which the parallel-jaw hand carries an object from one pose to another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from premotor.core.footprints import CONTACT_TOLERANCE, covers, is_below_rim
from premotor.core.scene import SceneObject
from premotor.core.table import TableMap
from premotor.robots.fr3.kinematics import EXTENSION_RANGE, arm_extension, wrist_shift
from premotor.tools.motion.transfer import Grasp, Transfer
from premotor.tools.placement.constraints import Constraints
from premotor.tools.placement.grasping.candidates import generate_grasps, wrist_allows
from premotor.tools.placement.grasping.hand_clearance import are_fingers_visible, find_hand_collisions

_RIM_CLEARANCE = 0.013
"""The tool's height over a narrow container's rim at release, in metres: the fingertips' depth and a little more."""
_RELEASE_HEIGHTS = (0.006, 0.015, 0.025, 0.04)
"""Heights over a measured container's floor at which to release, in metres, in the order in which they are tried."""

BlockerCost = Callable[[set[str]], tuple[int, ...]]
"""Rates a set of blocking objects by their ids. Lower is better."""


@dataclass(frozen=True)
class GraspChoice:
    """A transfer with its grasp, and what stands against it.

    Attributes:
        transfer: The object's start and end, the grasp, and the height of release.
        blockers: The ids of the objects that the end effector would hit.
        is_in_reach: Whether the arm reaches both the pick and the place.
    """

    transfer: Transfer
    blockers: set[str]
    is_in_reach: bool


def choose_grasp(
    start: SceneObject,
    end: SceneObject,
    obstacles: Sequence[SceneObject],
    constraints: Constraints,
    *,
    check_pick: bool = True,
    among: Sequence[Grasp] = (),
    cost: BlockerCost | None = None,
) -> GraspChoice | None:
    """Choose the grasp for moving an object from `start` to `end`.

    Grasps are tried best first, and the first one that is clear, in reach and has not failed before is taken.
    If there is none, the choice is by reach, then `cost`, then the number of blockers, then earlier failure.

    Args:
        start: The object where it is picked up.
        end: The same object where it is set down.
        obstacles: The objects that the hand must clear.
        constraints: Give the hand's margin, the failed transfers and the space that the cameras have seen.
        check_pick: Whether the hand must clear the obstacles at the pick as well as at the place.
        among: The grasps to try. If empty, all of the object's visible grasps are tried.
        cost: Says how bad each set of blockers is, where some are worse than others.

    Returns:
        The best grasp, which may have blockers or be out of reach. None if every grasp would turn the wrist past its
        limit or put a finger in hidden space.
    """
    rim_height = max((other.top for other in obstacles if is_below_rim(end, other)), default=0.0)
    measured_container = _find_measured_container(end, obstacles)
    choices = []
    for grasp in among or list_visible_grasps(start, constraints.table):
        transfer = Transfer(start, end, grasp, _drop_from_rim(end, grasp, rim_height))
        place_yaw = grasp.yaw + transfer.turn
        is_visible = are_fingers_visible(transfer.place, place_yaw, grasp.opening, constraints.table)
        if not (is_visible and wrist_allows(end, place_yaw)):
            continue
        if measured_container and not rim_height:
            transfer = _raise_release(transfer, measured_container, constraints.hand_margin)
        blockers = find_blockers(transfer, obstacles, constraints.hand_margin, check_pick=check_pick)
        choice = GraspChoice(transfer, blockers, is_in_reach(transfer, constraints.table_height))
        choices.append(choice)
        if not blockers and choice.is_in_reach and not constraints.has_failed_with(transfer):
            break

    def rank(choice: GraspChoice) -> tuple[int, ...]:
        blocker_cost = cost(choice.blockers) if cost else ()
        has_failed = constraints.has_failed_with(choice.transfer)
        return not choice.is_in_reach, *blocker_cost, len(choice.blockers), has_failed

    return min(choices, key=rank, default=None)


@lru_cache(maxsize=64)
def list_visible_grasps(obj: SceneObject, table: TableMap | None) -> list[Grasp]:
    """List the object's grasps whose fingers stay in space that the cameras have seen, best first."""
    return [
        grasp
        for grasp in generate_grasps(obj, table.calibration_error if table else 0.0)
        if are_fingers_visible(np.add(obj.position, grasp.offset), grasp.yaw, grasp.opening, table)
    ]


def find_blockers(
    transfer: Transfer, obstacles: Sequence[SceneObject], margin: float, *, check_pick: bool = True
) -> set[str]:
    """Return the ids of the obstacles within `margin` metres of the hand at the place, and optionally at the pick."""
    grasp = transfer.grasp
    place_yaw = grasp.yaw + transfer.turn
    blockers = find_hand_collisions(transfer.place, place_yaw, grasp.opening, obstacles, margin, transfer.place_tilt)
    if check_pick:
        blockers |= find_hand_collisions(transfer.pick, grasp.yaw, grasp.opening, obstacles, margin, grasp.tilt)
    return blockers


def is_in_reach(transfer: Transfer, table_height: float = 0.0) -> bool:
    """Return whether the FR3 reaches the pick and the place with the hand at the grasp's tilt.

    `table_height` is that of the table top above the arm's base, in metres.
    """
    positions = transfer.pick + wrist_shift(transfer.grasp.tilt), transfer.place + wrist_shift(transfer.place_tilt)
    extensions = (arm_extension(position + np.array([0, 0, table_height])) for position in positions)
    return all(EXTENSION_RANGE[0] < extension < EXTENSION_RANGE[1] for extension in extensions)


def _drop_from_rim(end: SceneObject, grasp: Grasp, rim_height: float) -> float:
    """Return how far above its end an object is released, so that the fingers stay out of a narrow container."""
    if not rim_height:
        return 0.0
    return max(rim_height + _RIM_CLEARANCE - end.position[2] - grasp.offset[2], 0.0)


def _find_measured_container(end: SceneObject, obstacles: Sequence[SceneObject]) -> SceneObject | None:
    """Return the container that the object ends in, if that container's shape was measured from points."""
    for other in obstacles:
        if other.hulls and covers(end, other) and other.top > end.bottom + CONTACT_TOLERANCE:
            return other
    return None


def _raise_release(transfer: Transfer, container: SceneObject, margin: float) -> Transfer:
    """Release a little above a measured floor, whose height is uncertain, and higher if the walls crowd the hand."""
    for drop in _RELEASE_HEIGHTS:
        raised = replace(transfer, drop=drop)
        if not find_blockers(raised, [container], margin, check_pick=False):
            return raised
    return transfer
