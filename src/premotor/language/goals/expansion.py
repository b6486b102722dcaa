"""Turns a plan's statements into goals for named objects, in the order in which to lay them out."""

from premotor.core.faults import Fault, FaultKind
from premotor.core.footprints import covers, rests_on
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene
from premotor.language.constructs import constructs_in, expect
from premotor.language.goals.statements import Expansion, GoalStatement, Keep
from premotor.language.places import Goal, Off
from premotor.language.selectors import Except, Resolver, select
from premotor.language.terms import Plan


def expand_goals(plan: Plan, scene: Scene) -> list[Goal]:
    """Return the plan's goals, and goals that clear what lies on their objects, in the order in which to lay them out.

    Args:
        plan: Goal statements, after `recall.resolve_past` if the thread has a history.
        scene: The table before anything moves.

    Raises:
        Fault: If a selector fits too few or too many objects, or a statement makes no sense for its objects.
    """
    stated = _stated_goals(plan, scene)
    return _sort_goals([*stated, *_clearing_goals(stated, scene)], scene)


def supported_objects(ids: tuple[str, ...], scene: Scene) -> set[str]:
    """Return the ids of all that stands on or in these objects."""
    return {other.id for other in scene.values() if any(covers(other, scene[id_]) for id_ in ids)}


def kept_ids(plan: Plan, scene: Scene) -> frozenset[str]:
    """Return the ids that the person said not to touch."""
    keeps = [keep for statement in plan for keep in constructs_in(statement, Keep)]
    return frozenset(obj.id for keep in keeps for obj in select(keep.args[0], scene))


def excluded_ids(plan: Plan, scene: Scene) -> frozenset[str]:
    """Return the ids that any `except` in the plan leaves out."""
    exceptions = [exception for statement in plan for exception in constructs_in(statement, Except)]
    return frozenset(obj.id for exception in exceptions for obj in exception.excluded(Resolver(scene)))


def kept_fault(id_: str) -> Fault:
    """Build the fault for a plan that needs to move an object that is kept."""
    message = f"{id_} would have to move, and the person said to leave it"
    return Fault(message, FaultKind.LAYOUT, objects=[id_], suggestion="Decline.")


def _stated_goals(plan: Plan, scene: Scene) -> list[Goal]:
    expansion = Expansion(Resolver(scene), kept_ids(plan, scene))
    for statement in plan:
        expansion.goals += expect(GoalStatement, statement).expand(expansion)
    for id_ in (id_ for goal in expansion.goals for id_ in goal.ids):
        if scene[id_].type == UNKNOWN:
            message = f"{id_} is not a known object, so the arm has no grasp for it"
            raise Fault(message, FaultKind.LAYOUT, objects=[id_], suggestion="Leave it where it is.")
    return expansion.goals


def _clearing_goals(stated: list[Goal], scene: Scene) -> list[Goal]:
    """Return a goal for each object that lies on a solid with a goal. A container takes its contents along."""
    subjects = {id_ for goal in stated for id_ in goal.ids}
    clearing = []
    for obj in sorted(scene.values(), key=lambda obj: obj.bottom):
        solids = [id_ for id_ in sorted(subjects) if rests_on(obj, scene[id_]) and type_of(scene[id_]).floor is None]
        if solids and obj.id not in subjects and obj.type != UNKNOWN:
            clearing.append(Goal((obj.id,), Off.of(*solids)))
            subjects.add(obj.id)
    return clearing


def _sort_goals(goals: list[Goal], scene: Scene) -> list[Goal]:
    """Goals describe the end, so one that refers to an object waits for the goals that move that object."""
    without_goal = set(scene).difference(*(goal.ids for goal in goals))
    moved_by = {goal: {*goal.ids, *(supported_objects(goal.ids, scene) & without_goal)} for goal in goals}
    ordered, waiting = [], list(goals)

    def is_first_for_its_objects(index: int) -> bool:
        return all(set(waiting[index].ids).isdisjoint(earlier.ids) for earlier in waiting[:index])

    def is_ready(goal: Goal) -> bool:
        return all(moved_by[other].isdisjoint(goal.place.dependencies) for other in waiting if other != goal)

    while waiting:
        eligible = [goal for index, goal in enumerate(waiting) if is_first_for_its_objects(index)]
        if ready := list(filter(is_ready, eligible)):
            chosen = min(ready, key=lambda goal: goal.place.priority(len(goal.ids), scene))
        else:  # The goals wait for each other. One that only clears an object away breaks the cycle best.
            chosen = next((goal for goal in eligible if not goal.place.is_stated), eligible[0])
        ordered.append(chosen)
        waiting.remove(chosen)
    return ordered
