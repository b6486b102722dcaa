"""The solver's two entry points: `solve` lays out a whole plan, and `next_step` gives one pick and place."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from premotor.core.faults import Fault
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.core.table import TableMap
from premotor.core.work_area import active_area
from premotor.language.constructs import construct_of
from premotor.language.goals import (
    calls_user_skill,
    carry_over,
    excluded_ids,
    find_broken,
    kept_ids,
    split_stages,
    stated_goals,
)
from premotor.language.places import At, Goal, Oriented, Place
from premotor.language.primitives import Primitive
from premotor.language.terms import Plan
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.tools.motion.transfer import Motion
from premotor.tools.placement import checks
from premotor.tools.placement.end_effectors.interface import EndEffector
from premotor.tools.placement.end_effectors.suction_cup import SUCTION_CUP
from premotor.tools.placement.options import SolverOptions
from premotor.tools.placement.ordering import order_transfers
from premotor.tools.placement.primitives import follow_primitives
from premotor.tools.placement.progress import current_targets
from premotor.tools.placement.skills.user_skills import choose_stroke
from premotor.tools.placement.step_selection import Step, select_step
from premotor.tools.placement.targets import assign_targets

_FENCE_SIZE = 2.0
"""The side of each cube that stands for what is beyond the workspace, in metres. It is larger than any table."""


@dataclass(frozen=True)
class Stage:
    """A part of a plan in which no object has two goals.

    Attributes:
        goals: Its goals, in the order stated.
        transfers: Its transfers and strokes, in order.
        statements: The indices of its statements in the plan.
    """

    goals: list[Goal]
    transfers: list[Motion]
    statements: range = range(0)


@dataclass(frozen=True)
class Layout:
    """A solved plan.

    Attributes:
        transfers: All the transfers and strokes, in order.
        goals: Goals of the form `put(id, place)` that must hold after them: the last that is stated for each object.
        bystanders: The ids of the objects that are moved although no goal names them.
        stages: The same transfers by stage. A plan of primitives has none.
    """

    transfers: list[Motion]
    goals: Plan
    bystanders: tuple[str, ...] = ()
    stages: tuple[Stage, ...] = ()


def solve(plan: Plan, scene: Scene, options: SolverOptions | None = None) -> Layout:
    """Find every transfer that a plan needs, each with its grasp, in an order in which they can be made.

    Args:
        plan: Goals, or primitives.
        scene: The objects as they stand.
        options: The constraints and the end effector. By default there are no limits, and it is the parallel jaw.

    Raises:
        Fault: If a selector fits too few or too many objects, an object may not or cannot be moved, a point is out
            of bounds, there is no room, or goals conflict.
    """
    options = options or SolverOptions()
    if isinstance(construct_of(plan[0]), Primitive):
        dictated, final_checks = follow_primitives(plan, scene, options)
        for end in (transfer.end for transfer in dictated):
            checks.check_target(end, (end.x, end.y), options.limits, options.end_effector.reach)
        return Layout([*dictated], final_checks)

    now = options.limits.in_table_frame(options.table_height).add_zones_to(scene)
    kept, excluded = kept_ids(plan, scene), excluded_ids(plan, scene)
    stages: list[Stage] = []
    places: dict[str, Place] = {}
    for statements in split_stages(plan, scene):
        goals = stated_goals(plan, scene, statements, now)
        places = carry_over(places, plan[statements.start], goals, now)
        if calls_user_skill(plan[statements.start]):
            checks.check_kept_objects((id_ for goal in goals for id_ in goal.ids), kept)
            motions = _use_skills(goals, now, options)
            ends = (motion.end for motion in motions if motion.end != motion.start or motion.end.id not in places)
            places |= {end.id: At.from_xy(end.x, end.y) for end in ends}
        else:
            motions, places = _meet_goals(goals, places, now, options, kept, excluded)
        stages.append(Stage(goals, motions, statements))
        now = now | {obj.id: obj for transfer in stages[-1].transfers for obj in (transfer.end, *transfer.contents)}

    transfers = [transfer for stage in stages for transfer in stage.transfers]
    named = {id_ for stage in stages for goal in stage.goals for id_ in goal.ids}
    unnamed = dict.fromkeys(transfer.end.id for transfer in transfers if transfer.end.id not in named)
    final_checks = tuple(goal for id_, place in places.items() for goal in place.as_goals(id_))
    return Layout(transfers, final_checks, tuple(unnamed), tuple(stages))


def _use_skills(goals: list[Goal], start: Scene, options: SolverOptions) -> list[Motion]:
    """Return a stroke for each call of a user's skill."""
    now, motions = dict(start), list[Motion]()
    for call in (goal.skill for goal in goals if goal.skill):
        checks.check_within_limits(now[call.args[0].name], options.limits)
        motions.append(stroke := choose_stroke(call, now, options))
        now[stroke.end.id] = stroke.end
    return motions


def _meet_goals(
    goals: list[Goal],
    earlier: dict[str, Place],
    start: Scene,
    options: SolverOptions,
    kept: frozenset[str],
    excluded: frozenset[str],
) -> tuple[list[Motion], dict[str, Place]]:
    """Return a stage's motions, and each object's check. What the fingers cannot hold is pushed, if it can be."""
    asked = {id_ for goal in goals if goal.skill for id_ in goal.ids}
    ungraspable = checks.find_push_only(goals, start, options) - asked
    options = replace(options, pushed=frozenset(asked | ungraspable))
    try:
        final, places = _lay_out(goals, earlier, start, options)
        moved = {id_ for id_ in start if final[id_] != start[id_]}
        checks.check_kept_objects(moved, kept)
        ranks = {id_: goal.statement or 0 for goal in goals for id_ in goal.ids}
        return order_transfers(start, final, options, kept | (excluded - moved), ranks), places
    except Fault as fault:
        if ungraspable.intersection(fault.objects[:1]):
            raise checks.explain_failed_push(fault, start[fault.objects[0]], options) from fault
        raise


def _lay_out(
    goals: list[Goal], earlier: dict[str, Place], start: Scene, options: SolverOptions
) -> tuple[Scene, dict[str, Place]]:
    """Return the scene after a stage, and each object's check. A goal of an earlier stage is met again if undone."""
    for obj, place in _objects_to_move(goals, start):
        checks.check_can_reach_place(obj, place, options)
    checks.check_supports(goals, start, options.limits)
    final, places = assign_targets(goals, start, options)
    subjects = {id_ for goal in goals for id_ in goal.ids}
    standing = {id_: place for id_, place in earlier.items() if id_ not in subjects}
    if undone := find_broken(standing, final):
        return _lay_out([*goals, *(Goal((id_,), standing[id_]) for id_ in undone)], standing, start, options)
    return final, places | standing


def next_step(
    plan: Plan,
    first: Scene,
    now: Scene,
    pinned: Collection[str] = (),
    limits: Limits = NO_LIMITS,
    end_effector: EndEffector = SUCTION_CUP,
    earlier: Iterable[Scene] = (),
    chosen: str = "",
    arm: ArmModel = DEFAULT_ARM,
    table: TableMap | None = None,
) -> Step | None:
    """Find the next pick and place of a plan, for a method that looks again after each one.

    Args:
        plan: Goals.
        first: The scene when the request was made. Selectors, offsets and spots refer to it.
        now: The objects as they stand.
        pinned: The ids of objects that are where the person wants them, whatever the goals say.
        limits: The workspace and the keep-out zones.
        end_effector: The hardware to solve for.
        earlier: The scene after each step so far, which shows how many stages of the plan are over.
        chosen: The id of the object that the planner wants moved first, if it has chosen one.
        arm: The description of an arm with fingers.
        table: The table's edge and the space that was out of sight, if they are mapped.

    Returns:
        The step, or None if every stage is over and each object's last goal holds `now`.

    Raises:
        Fault: If a goal does not hold and no step can be made.
    """
    first = first | {id_: obj for id_, obj in now.items() if id_ not in first}
    targets = current_targets(plan, first, now, pinned, earlier)
    checks.check_supports((target.goal for target in targets.values()), first, limits)

    # The search sees the limits as obstacles, which keeps an object's whole outline within them.
    fenced = limits.add_zones_to(now) | _build_fence(limits)
    step = select_step(targets, fenced, pinned, SolverOptions(table=table, arm=arm, tool=end_effector), chosen)
    if step:
        checks.check_kept_objects([step.id], kept_ids(plan, first))
        checks.check_within_limits(now[step.id], limits)
        end_effector.check_route(now[step.id], step.ends[0], now, limits)
    return step


def _objects_to_move(goals: Sequence[Goal], scene: Scene) -> Iterator[tuple[SceneObject, Place]]:
    """Yield the objects that the stated goals name with their places, without those that may stay where they are."""
    for goal in goals:
        place = goal.place
        if place.is_stated:
            objects = (scene[id_] for id_ in goal.ids)
            yield from ((obj, place) for obj in objects if not _may_stay(obj, place, scene))


def _may_stay(obj: SceneObject, place: Place, scene: Scene) -> bool:
    return place.is_settled(obj, scene) if isinstance(place, Oriented) else place.may_stay and place.holds(obj, scene)


def _build_fence(limits: Limits) -> Scene:
    """Return the table beyond the workspace as four obstacles."""
    if not limits.workspace:
        return {}
    (near, far), (right, left), _ = limits.workspace
    half = _FENCE_SIZE / 2
    centres = {
        "near": (near - half, active_area().center[1]),
        "far": (far + half, active_area().center[1]),
        "right": (active_area().center[0], right - half),
        "left": (active_area().center[0], left + half),
    }
    fence = {}
    for edge, (x, y) in centres.items():
        name = f"what is beyond the workspace's {edge} edge"
        fence[name] = SceneObject(name, UNKNOWN, ("gray",), (x, y, half), 0, (_FENCE_SIZE,) * 3)
    return fence
