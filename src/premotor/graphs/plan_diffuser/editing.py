"""The person's change to one step, in words or as a pick and a place. The later steps are then imagined again."""

from dataclasses import dataclass
from typing import cast

import shapely
from langgraph.runtime import Runtime

from premotor.core.errors import ModelError, ReplyError
from premotor.core.faults import Fault
from premotor.core.footprints import footprint
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject
from premotor.graphs.nodes import Context, Node
from premotor.graphs.plan_diffuser.state import DiffuserState, Subgoal, WaitingPlan
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, draft_of
from premotor.graphs.state import State, overwrite
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language.constructs import construct_of
from premotor.language.goals import GoalStatement
from premotor.language.places import At, In, On
from premotor.language.terms import Plan, Term, read, write
from premotor.language.wording import to_sentence
from premotor.llm.client import Client
from premotor.prompts import roles
from premotor.prompts.dialogue import MAX_WORDS_LENGTH, Brief, Source, turn
from premotor.tools.placement.solver import next_step

_PICK_TOLERANCE = 0.02
"""How far from an object's outline the person's pick point may be, in metres."""
_MAX_COORDINATE = 1e3
"""A larger number is not a position in metres. The bound also rules out infinity and NaN."""
_PLAN_KEYS = ("subgoals", "plan", "plan_id", "motion", "reply", "notes", "rounds", "fault", "thorough")
"""The keys of the state that an edit, or the planning of the later steps, may change."""


@dataclass(frozen=True)
class _Points:
    pick: tuple[float, float]
    place: tuple[float, float]


def edit(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Draft the changed step and drop the later ones. A change that cannot be made leaves the plan as it was."""
    workcell = runtime.context.workcell
    try:
        number, change = _parse_change(state["change"], len(state["subgoals"]))
        old = state["subgoals"][number - 1]
        scene = workcell.load_view(old["before"]).scene
        if isinstance(change, str):
            plan = _plan_from_words(change, old, scene, workcell.client)
        else:
            plan = _plan_from_points(change, scene)
        step = next_step(plan, scene, scene, limits=workcell.limits)
        if step is None or (step.id, str(step.place)) == (old["id"], old["place"]):
            raise Fault("that would change nothing")
    except (Fault, ModelError, ReplyError) as error:
        return _refuse(state, error.for_person().replace("_", " ") if isinstance(error, Fault) else str(error))
    text = f"Change step {number}: {change if isinstance(change, str) else write(plan)}"
    return {
        "dialogue": [turn(Source.USER, text, Brief.EDIT)],
        "subgoals": state["subgoals"][: number - 1],
        "draft": draft_of(step, pinned=True),
        "plan": [],
        "motion": "",
        "before_edit": {
            "values": {key: value for key, value in state.items() if key in _PLAN_KEYS},
            "turns": len(state["dialogue"]),
        },
    }


def keeping_old_plan(node: Node) -> Node:
    """Wrap a node that plans or imagines, so that its failure after an edit brings back the plan that was edited."""

    def run(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> State:
        if not (old := state.get("before_edit")):
            return node(state, runtime)
        try:
            update = node(state, runtime)
        except (ModelError, ReplyError) as error:
            return _restore(state, old, str(error))
        return _restore(state, old, update["message"]) if update.get("outcome") else update

    return run


def was_edit_refused(state: DiffuserState) -> bool:
    """Return whether the latest node has refused an edit, so that the old plan waits again."""
    last_turn = state["dialogue"][-1]
    return (last_turn["source"], last_turn["brief"]) == (Source.SIMULATOR, Brief.EDIT)


def _refuse(state: DiffuserState, cause: str) -> DiffuserState:
    reason = to_sentence(f"the step was not changed: {cause}")
    return {
        "dialogue": [turn(Source.SIMULATOR, reason, Brief.EDIT)],
        "exhibits": {**state["exhibits"], "refused": reason},
    }


def _restore(state: DiffuserState, old: WaitingPlan, cause: str) -> DiffuserState:
    """The turns since the edit are dropped too, so that no later plan follows a change that was not made."""
    refusal = _refuse(state, cause)
    return {
        **cast(DiffuserState, old["values"]),
        **refusal,
        "dialogue": overwrite([*state["dialogue"][: old["turns"]], *refusal["dialogue"]]),
        "draft": None,
        "before_edit": None,
    }


def _parse_change(edited_action: object, step_count: int) -> tuple[int, str | _Points]:
    """Return the number of the step, from 1, and the change to it."""
    match edited_action:
        case {"args": {"step": int(number)}} if not 1 <= number <= step_count:
            raise Fault(f"the plan has no step {number}; it has {step_count}")
        case {"args": {"step": int(number), "words": str(text)}} if 0 < len(text.strip()) <= MAX_WORDS_LENGTH:
            return number, text.strip()
        case {"args": {"step": int(number), "pick": [x, y], "place": [to_x, to_y]}}:
            if all(isinstance(value, int | float) and abs(value) < _MAX_COORDINATE for value in (x, y, to_x, to_y)):
                return number, _Points((x, y), (to_x, to_y))
    raise Fault("an edit needs a step with either words, or a pick and a place as [x, y]")


def _plan_from_words(text: str, old: Subgoal, scene: Scene, client: Client) -> Plan:
    """The model reads the words as an amendment to a request for just that step."""
    old_place = read(old["place"])[0]
    old_calls = str(Term("put", (Term(old["id"]), old_place)))
    dialogue = [
        turn(Source.USER, f"put {describe_subgoal(old)}"),
        turn(Source.PLANNER, old_calls, old_calls),
        turn(Source.USER, text),
    ]
    plan = roles.stepper(client, scene, dialogue).plan
    if not isinstance(construct_of(plan[0]), GoalStatement):
        raise Fault("I did not find one object and one place in those words")
    step = next_step(plan, scene, scene)
    if step is None or (step.id, step.place) != (old["id"], old_place):
        return plan

    # "Another bowl" also fits the bowl that the step has, so solve again without the old choice.
    chooses_object = plan[0].args[0].name == "any"
    old_choice = old["id"] if chooses_object else next((arg.name for arg in old_place.args), "")
    others = {id_: obj for id_, obj in scene.items() if id_ != old_choice}
    if Term(old_choice) not in plan[0].walk() and (other_step := next_step(plan[:1], others, others)):
        return (Term("put", (Term(other_step.id), other_step.place)),)
    return plan


def _plan_from_points(points: _Points, scene: Scene) -> Plan:
    """A place on a solid or in a bowl means that object. On the table or in a box, it means the very point."""
    obj = _object_at(points.pick, scene, _PICK_TOLERANCE)
    if obj is None:
        raise Fault(f"there is no object at ({points.pick[0]:g}, {points.pick[1]:g})")
    base = _object_at(points.place, {id_: other for id_, other in scene.items() if other is not obj}, 0.0)
    if base is None or (type_of(base).floor and not type_of(base).round):
        return (At.from_xy(*points.place).as_goal(obj.id),)
    return ((In if type_of(base).floor else On).of(base.id).as_goal(obj.id),)


def _object_at(position: tuple[float, float], scene: Scene, tolerance: float) -> SceneObject | None:
    """Return the uppermost object at a point, or else the nearest one within `tolerance` metres."""
    distances = {obj: footprint(obj).distance(shapely.Point(position)) for obj in scene.values()}
    nearby = [obj for obj, distance in distances.items() if distance <= tolerance]
    return min(nearby, key=lambda obj: (distances[obj], -obj.bottom), default=None)
