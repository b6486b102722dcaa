"""What Plan Diffuser's nodes read from the planner's reply and from the list of sub-goals."""

from collections.abc import Sequence

from premotor.core.scene import Scene
from premotor.graphs.plan_diffuser.state import DiffuserState, Draft, Subgoal
from premotor.language.constructs import construct_of
from premotor.language.goals import GoalStatement
from premotor.language.places import At, place_of
from premotor.language.terms import Plan, Term, read
from premotor.language.wording import describe
from premotor.tools.placement.step_selection import Step


def latest_view_file(state: DiffuserState) -> str:
    """Return the file of the view that the next step starts from: the last imagined one, or else the real one."""
    return state["subgoals"][-1]["after"] if state["subgoals"] else state["origin"]


def stated_goals(state: DiffuserState) -> Plan:
    """Return the planner's latest reply if it states goals, and otherwise nothing."""
    plan = read(state["reply"]) if state["reply"] else ()
    return plan if plan and isinstance(construct_of(plan[0]), GoalStatement) else ()


def draft_of(step: Step, pinned: bool = False) -> Draft:
    """Return the draft that hands a step to `imagine`. A `pinned` step is one that the person chose."""
    ends = [end.to_dict() for end in step.ends]
    return {"id": step.id, "place": str(step.place), "ends": ends, "pinned": pinned, "failed": 0}


def describe_subgoal(subgoal: Subgoal) -> str:
    """Put a sub-goal into words, such as "red block 1 in blue bowl 1"."""
    return f"{Term(subgoal['id']).text} {describe(read(subgoal['place'])[0])}"


def goals_reached_by(subgoals: Sequence[Subgoal], scene: Scene) -> Plan:
    """Return a goal `put(id, place)` for each object that the sub-goals move.

    The place is that of the object's last step. It is the object's position instead where that says more, as for
    `table`, or where a later step has undone the place.

    Args:
        subgoals: The steps, in order.
        scene: The table after them.
    """
    last_places = {subgoal["id"]: read(subgoal["place"])[0] for subgoal in subgoals if subgoal["id"] in scene}
    goals = []
    for id_, term in last_places.items():
        place, obj = place_of(term), scene[id_]
        if place.asks_for_move or not place.holds(obj, scene):
            place = At.from_xy(obj.x, obj.y)
        goals.append(place.as_goal(id_))
    return tuple(goals)
