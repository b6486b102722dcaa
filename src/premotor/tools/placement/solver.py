"""The solver's two entry points: `solve` lays out a whole plan, and `next_step` gives one pick and place."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import CENTER, UNKNOWN, Scene, SceneObject
from premotor.language.constructs import construct_of
from premotor.language.goals import excluded_ids, expand_goals, kept_ids
from premotor.language.places import Goal
from premotor.language.primitives import Primitive
from premotor.language.terms import Plan
from premotor.tools.motion.transfer import Transfer
from premotor.tools.placement import checks
from premotor.tools.placement.end_effectors.interface import EndEffector
from premotor.tools.placement.end_effectors.suction_cup import SUCTION_CUP
from premotor.tools.placement.options import SolverOptions
from premotor.tools.placement.ordering import order_transfers
from premotor.tools.placement.primitives import follow_primitives
from premotor.tools.placement.step_selection import Step, select_step
from premotor.tools.placement.targets import assign_targets

_FENCE_SIZE = 2.0
"""The side of each cube that stands for what is beyond the workspace, in metres. It is larger than any table."""


@dataclass(frozen=True)
class Layout:
    """A solved plan.

    Attributes:
        transfers: The picks and places, in order.
        goals: Goals of the form `put(id, place)` that must hold after them.
        bystanders: The ids of the objects that are moved although no goal names them.
    """

    transfers: list[Transfer]
    goals: Plan
    bystanders: tuple[str, ...] = ()


def solve(plan: Plan, scene: Scene, options: SolverOptions | None = None) -> Layout:
    """Find every transfer that a plan needs, each with its grasp, in an order in which they can be made.

    Args:
        plan: Goals, or primitives.
        scene: The objects as they stand.
        options: The constraints and the end effector. By default there are no limits, and it is the parallel jaw.

    Raises:
        Fault: If a selector fits too few or too many objects, an object may not or cannot be moved, a point is out
            of bounds, or there is no room.
    """
    options = options or SolverOptions()
    if isinstance(construct_of(plan[0]), Primitive):
        transfers, final_checks = follow_primitives(plan, scene, options)
        for end in (transfer.end for transfer in transfers):
            checks.check_target(end, (end.x, end.y), options.limits, options.end_effector.reach)
        return Layout(transfers, final_checks)

    goals = expand_goals(plan, scene)
    for obj in _objects_to_move(goals, scene):
        checks.check_movable(obj, options)
    checks.check_supports(goals, scene, options.limits)

    start = options.limits.add_zones_to(scene)
    final, final_checks = assign_targets(goals, start, options)
    moved, kept = {id_ for id_ in scene if final[id_] != scene[id_]}, kept_ids(plan, scene)
    checks.check_kept_objects(moved, kept)
    transfers = order_transfers(start, final, options, pinned=kept | (excluded_ids(plan, scene) - moved))

    named = {id_ for goal in goals if goal.place.is_stated for id_ in goal.ids}
    unnamed = dict.fromkeys(transfer.end.id for transfer in transfers if transfer.end.id not in named)
    return Layout(transfers, final_checks, tuple(unnamed))


def next_step(
    plan: Plan,
    first: Scene,
    now: Scene,
    pinned: Collection[str] = (),
    limits: Limits = NO_LIMITS,
    end_effector: EndEffector = SUCTION_CUP,
) -> Step | None:
    """Find the next pick and place of a plan, for a method that looks again after each one.

    Args:
        plan: Goals.
        first: The scene when the request was made. Selectors, offsets and spots refer to it.
        now: The objects as they stand.
        pinned: The ids of objects that are where the person wants them, whatever the goals say.
        limits: The workspace and the keep-out zones.
        end_effector: The hardware to solve for.

    Returns:
        The step, or None if every goal holds `now`.

    Raises:
        Fault: If a goal does not hold and no step can be made.
    """
    first = first | {id_: obj for id_, obj in now.items() if id_ not in first}
    goals = expand_goals(plan, first)
    checks.check_supports(goals, first, limits)

    # The search sees the limits as obstacles, which keeps an object's whole outline within them.
    fenced = limits.add_zones_to(now) | _build_fence(limits)
    step = select_step(goals, first, fenced, pinned, SolverOptions(end_effector=end_effector))
    if step:
        checks.check_kept_objects([step.id], kept_ids(plan, first))
        checks.check_within_limits(now[step.id], limits)
        end_effector.check_route(now[step.id], step.ends[0], now, limits)
    return step


def _objects_to_move(goals: Sequence[Goal], scene: Scene) -> Iterator[SceneObject]:
    """Yield the objects that the stated goals name, without those that may stay where they are."""
    for goal in goals:
        place = goal.place
        if place.is_stated:
            objects = (scene[id_] for id_ in goal.ids)
            yield from (obj for obj in objects if not (place.may_stay and place.holds(obj, scene)))


def _build_fence(limits: Limits) -> Scene:
    """Return the table beyond the workspace as four obstacles."""
    if not limits.workspace:
        return {}
    (near, far), (right, left), _ = limits.workspace
    half = _FENCE_SIZE / 2
    centres = {
        "near": (near - half, CENTER[1]),
        "far": (far + half, CENTER[1]),
        "right": (CENTER[0], right - half),
        "left": (CENTER[0], left + half),
    }
    fence = {}
    for edge, (x, y) in centres.items():
        name = f"what is beyond the workspace's {edge} edge"
        fence[name] = SceneObject(name, UNKNOWN, ("gray",), (x, y, half), 0, (_FENCE_SIZE,) * 3)
    return fence
