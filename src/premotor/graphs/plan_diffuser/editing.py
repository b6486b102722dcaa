"""The person's change to one step, in words or as a pick and a place. The other steps keep their objects and places."""

import re
from typing import cast

from langgraph.runtime import Runtime

from premotor.core.errors import ModelError, ReplyError
from premotor.core.faults import Fault
from premotor.core.footprints import collides
from premotor.core.scene import Scene, SceneObject
from premotor.graphs import edits
from premotor.graphs.nodes import Context, Node
from premotor.graphs.plan_diffuser.state import DiffuserState, Subgoal, WaitingPlan
from premotor.graphs.plan_diffuser.subgoals import draft_of, latest_view_file, pinned_ids
from premotor.graphs.state import State, overwrite
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language.constructs import construct_of
from premotor.language.goals import GoalStatement
from premotor.language.places import place_of
from premotor.language.terms import Plan, Term, read
from premotor.llm.client import Client
from premotor.prompts import roles
from premotor.tools.placement.solver import next_step

_PLAN_KEYS = ("subgoals", "plan", "plan_id", "motion", "reply", "notes", "rounds", "fault", "thorough")
"""The keys of the state that an edit, or the planning of the later steps, may change."""
_POINT = r"\(\s*(-?\d*\.?\d+)\s*,\s*(-?\d*\.?\d+)\s*\)"
_PLAN_LINE = re.compile(rf"\s*pick{_POINT}\s*;\s*place{_POINT}\s*")


def edit(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> State:
    """Draft the changed step, and queue the later ones. A change that cannot be made leaves the plan as it was."""
    workcell = runtime.context.workcell
    try:
        number, change = _read_change(state)
        old = state["subgoals"][number - 1]
        scene = workcell.load_view(old["before"]).scene
        if isinstance(change, str):
            plan = _plan_from_words(change, old, scene, workcell.client)
        else:
            plan = (edits.goal_from_points(change, old["id"], scene),)
        step = next_step(plan, scene, scene, limits=workcell.limits)
        if step is None or (step.id, str(step.place)) == (old["id"], old["place"]):
            raise Fault("that would change nothing")
    except (Fault, ModelError, ReplyError) as error:
        return edits.refuse_edit(state, error)
    update: DiffuserState = {
        "dialogue": [edits.edit_turn(number, change if isinstance(change, str) else plan)],
        "subgoals": state["subgoals"][: number - 1],
        "draft": draft_of(step, pinned=True),
        "queued": [later for later in state["subgoals"][number:] if later["id"] != step.id],
        "plan": [],
        "motion": "",
        "before_edit": {
            "values": {key: value for key, value in state.items() if key in _PLAN_KEYS},
            "turns": len(state["dialogue"]),
        },
    }
    return update


def draft_queued_step(state: DiffuserState, workcell: SuctionWorkcell) -> DiffuserState | None:
    """Draft the next step that followed an edited one, at its old pose if that is still free.

    Returns:
        None once no queued step can be made. The planner then finds a way to any goal that is still unmet.
    """
    scene, queued = workcell.load_view(latest_view_file(state)).scene, state.get("queued", [])
    for index, old in enumerate(queued):
        place, old_end = place_of(read(old["place"])[0]), SceneObject.from_dict(old["end"])
        try:
            step = next_step((place.as_goal(old["id"]),), scene, scene, pinned_ids(state), workcell.limits)
        except Fault:
            continue
        if step is None or step.id != old["id"]:
            continue
        draft = draft_of(step, old["pinned"])
        end = scene[step.id].resting(old_end.x, old_end.y, step.ends[0].bottom, old_end.yaw)
        is_free = not any(collides(end, other) for other in scene.values() if other.id != end.id)
        if is_free and place.holds(end, scene | {end.id: end}):
            draft["ends"].insert(0, end.to_dict())
        return {"draft": draft, "queued": queued[index + 1 :]}
    return None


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


def _restore(state: DiffuserState, old: WaitingPlan, cause: str) -> DiffuserState:
    """The turns since the edit are dropped too, so that no later plan follows a change that was not made."""
    refusal = edits.refuse_edit(state, cause)
    return {
        **cast(DiffuserState, old["values"]),
        **cast(DiffuserState, refusal),
        "dialogue": overwrite([*state["dialogue"][: old["turns"]], *refusal["dialogue"]]),
        "draft": None,
        "queued": [],
        "before_edit": None,
    }


def _read_change(state: DiffuserState) -> tuple[int, str | edits.Points]:
    """Return the number of the step, from 1, and the change to it. That may be one changed line of the plan."""
    if (lines := edits.read_edited_lines(state["change"], state["plan"])) is None:
        return edits.parse_change(state["change"], len(state["subgoals"]))
    changed = [number for number, (new, old) in enumerate(zip(lines, state["plan"], strict=False), 1) if new != old]
    if len(lines) != len(state["plan"]) or len(changed) != 1:
        raise Fault("change one line of the plan at a time, and keep the others")
    if not (line := _PLAN_LINE.fullmatch(lines[changed[0] - 1])):
        raise Fault('a line must have the form "pick(x, y); place(x, y)"')
    x, y, to_x, to_y = map(float, line.groups())
    return edits.parse_change({"args": {"step": changed[0], "pick": [x, y], "place": [to_x, to_y]}}, len(lines))


def _plan_from_words(text: str, old: Subgoal, scene: Scene, client: Client) -> Plan:
    """The model reads the words as an amendment to a request for just that step."""
    old_place = read(old["place"])[0]
    plan = roles.stepper(client, scene, edits.amendment_dialogue(Term("put", (Term(old["id"]), old_place)), text)).plan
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
