"""What Plan Diffuser's nodes read from the planner's reply and from the list of sub-goals."""

from collections.abc import Iterator, Mapping, Sequence

from premotor.core.scene import Scene, SceneObject
from premotor.graphs import history
from premotor.graphs.plan_diffuser.state import DiffuserState, Draft, Subgoal
from premotor.graphs.state import scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language.constructs import construct_of
from premotor.language.goals import GoalStatement, find_broken
from premotor.language.places import At, Place, place_of
from premotor.language.terms import Plan, Term, read
from premotor.language.wording import describe
from premotor.tools.placement.progress import current_targets
from premotor.tools.placement.step_selection import Step
from premotor.tools.subgoals.color_substitution import substitute_colors
from premotor.tools.subgoals.view import View


def latest_view_file(state: DiffuserState) -> str:
    """Return the file of the view that the next step starts from: the last imagined one, or else the real one."""
    return state["subgoals"][-1]["after"] if state["subgoals"] else state["origin"]


def latest_scene(state: DiffuserState, workcell: Workcell) -> Scene:
    """Return the objects that the next step starts from."""
    if state.get("origin"):
        return View.load(workcell.folder / latest_view_file(state)).scene
    return [scene_of(state), *scenes_after_steps(state, workcell)][-1]


def stated_goals(state: DiffuserState) -> Plan:
    """Return the planner's latest reply if it states goals, and otherwise nothing."""
    plan = read(state["reply"]) if state["reply"] else ()
    return plan if plan and isinstance(construct_of(plan[0]), GoalStatement) else ()


def draft_of(step: Step, pinned: bool = False) -> Draft:
    """Return the draft that hands a step to `imagine`. A `pinned` step is one that the person chose."""
    ends = [end.to_dict() for end in step.ends]
    return {"id": step.id, "place": str(step.place), "ends": ends, "pinned": pinned, "failed": 0}


def subgoal_of(draft: Draft, end: SceneObject, before: str = "", after: str = "") -> Subgoal:
    """Return the sub-goal that a draft has become, with its object at `end`, and the files of any views."""
    return {
        "id": end.id,
        "place": draft["place"],
        "end": end.to_dict(),
        "before": before,
        "after": after,
        "real": "",
        "pinned": draft["pinned"],
    }


def describe_subgoal(subgoal: Subgoal) -> str:
    """Put a sub-goal into words, such as "red block 1 in blue bowl 1"."""
    return f"{Term(subgoal['id']).text} {describe(read(subgoal['place'])[0])}"


def pinned_ids(state: DiffuserState) -> list[str]:
    """List the objects whose steps the person chose. Such a step replaces the goals that are stated for its object."""
    return [subgoal["id"] for subgoal in state["made"] + state["subgoals"] if subgoal["pinned"]]


def scenes_after_steps(state: DiffuserState, workcell: Workcell) -> Iterator[Scene]:
    """Yield the table after each step so far: the real one if the step has been made, and else the imagined one."""
    scene = scene_of(state)
    for subgoal in state["made"] + state["subgoals"]:
        if file := subgoal["real"] or subgoal["after"]:
            scene = View.load(workcell.folder / file).scene
        else:
            scene = scene | {subgoal["id"]: SceneObject.from_dict(subgoal["end"])}
        yield scene


def solvable_goals(goals: Plan, state: DiffuserState) -> tuple[Plan, list[str]]:
    """Return a reply's goals with no branch, history or absent colour in them, and a note on each such choice."""
    solvable, notes = substitute_colors(history.resolve_past(goals, state), scene_of(state))
    return solvable, [*history.explain_decisions(goals, state), *notes]


def final_places(state: DiffuserState, goals: Plan, scene: Scene, workcell: Workcell) -> dict[str, Place]:
    """Return the place at which each object must be found at the end, whether or not it has to move.

    That is its last goal in the planner's latest reply. If it has none there, or the person chose its step, it is the
    place of its last step.

    Args:
        state: The state once all the steps are imagined.
        goals: The planner's latest goals, if it has any.
        scene: The table after the steps.
        workcell: Holds the steps' views.

    Raises:
        Fault: If the goals make no sense for the objects.
    """
    places, pinned = _last_places(state["made"] + state["subgoals"], scene), pinned_ids(state)
    if not goals:
        return places
    earlier = scenes_after_steps(state, workcell)
    targets = current_targets(solvable_goals(goals, state)[0], scene_of(state), scene, pinned, earlier)
    return places | {id_: target.place for id_, target in targets.items() if id_ not in pinned}


def as_checks(places: Mapping[str, Place], scene: Scene) -> Plan:
    """Return a goal `put(id, place)` for each place.

    `table` holds even if the object has not moved, so its position in the scene is added as a second goal.
    """
    positions = {id_: scene[id_].position[:2] for id_, place in places.items() if place.asks_for_move and id_ in scene}
    stated = (place.as_goal(id_) for id_, place in places.items())
    return (*stated, *(At.from_xy(x, y).as_goal(id_) for id_, (x, y) in positions.items()))


def goals_reached_by(subgoals: Sequence[Subgoal], scene: Scene) -> Plan:
    """Return the goals that hold after some of a plan's steps: for each moved object, the place of its last step.

    A place that another step has undone for now is left out.

    Args:
        subgoals: The steps, in order.
        scene: The table after them.
    """
    places = _last_places(subgoals, scene)
    undone = find_broken(places, scene)
    return as_checks({id_: place for id_, place in places.items() if id_ not in undone}, scene)


def _last_places(subgoals: Sequence[Subgoal], scene: Scene) -> dict[str, Place]:
    return {subgoal["id"]: place_of(read(subgoal["place"])[0]) for subgoal in subgoals if subgoal["id"] in scene}
