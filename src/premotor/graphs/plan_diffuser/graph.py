"""Plan Diffuser's Algorithm 1: plan one step, imagine its picture, and plan the next from what that picture shows."""

from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from premotor.core.faults import Fault
from premotor.core.limits import Limits
from premotor.core.scene import Scene, SceneObject, dump_scene, name_of
from premotor.graphs import history
from premotor.graphs.dialogue import looked_for, object_to, opening, out_of_rounds, person, saying, speak
from premotor.graphs.execution.nodes import approve, execute, verify
from premotor.graphs.execution.recovery import recover
from premotor.graphs.nodes import Workcells, add_nodes, finish, pictured, said
from premotor.graphs.plan_diffuser.editing import edit
from premotor.graphs.plan_diffuser.policy_rollout import policy
from premotor.graphs.plan_diffuser.storyboard import drafted, latest, latest_file, proposal, words
from premotor.graphs.state import DiffuserState, Input, Settings, Subgoal, scene_of, settings_of
from premotor.graphs.workcells import SuctionCell
from premotor.language import responses
from premotor.language.grammar import sort_of
from premotor.language.terms import Plan, read, write
from premotor.prompts import roles
from premotor.tools.placement.stepwise import Step, next_step
from premotor.tools.subgoals import drawing
from premotor.tools.subgoals.checks import flaws
from premotor.tools.subgoals.color_substitution import substitute
from premotor.tools.subgoals.generation.compositing import sketch
from premotor.tools.subgoals.generation.factory import generator
from premotor.tools.subgoals.view import View, see

MAX_PICTURES = 4
"""Of one step, before it is given up."""

_MET = "the picture shows that already. Reply with another step, or with done"


def build(workcells: Workcells) -> StateGraph[DiffuserState, Settings, Input, DiffuserState]:
    graph = StateGraph(DiffuserState, Settings, input_schema=Input)
    graph.add_node(begin)
    steps = perceive, planner, person, imagine, detect, storyboard, approve, edit, policy, execute, verify, recover
    add_nodes(graph, workcells, *steps, approve=("policy", "edit", "planner", END), execute=("policy", END))
    return graph.add_edge(START, "begin").add_edge("begin", "perceive")


def begin(state: DiffuserState, runtime: Runtime[Settings]) -> dict[str, Any]:
    return opening(state, runtime) | {"subgoals": [], "made": [], "notes": [], "retries": 0, "reply": ""}


def perceive(state: DiffuserState, cell: SuctionCell) -> Command[Literal["planner", "recover"]]:
    """Detect the objects on the real table."""
    if state.get("stopped"):
        return Command(goto="recover")
    view = cell.view(scene_of(state), looked_for(state))
    if state["thorough"] and (state["subgoals"] or view.scene.keys() <= scene_of(state).keys()):
        return Command(goto="planner", update=said(state, "perceptor", "The camera sees the whole table.", "looked"))
    told = said(state, "perceptor", responses.inventory(view.scene), "looked" * state["thorough"])
    update = {**told, "origin": cell.keep(view)}
    update |= {"scene": dump_scene(view.scene), **pictured(state, cell, drawing.labelled(view), "Before")}
    return Command(goto="planner", update=update)


def planner(
    state: DiffuserState, cell: SuctionCell
) -> Command[Literal["imagine", "storyboard", "perceive", "person", "planner", "__end__"]]:
    """Ask the model for the next step, from the latest picture. New words from the person start the plan again."""
    if state["dialogue"][-1]["source"] == "user" and (state["subgoals"] or state["reply"]):
        return Command(goto="planner", update={"subgoals": [], "notes": [], "reply": ""})
    if end := out_of_rounds(state):
        return end
    scene = latest(state, cell).scene
    if settings_of(state).feedback != "visual":
        return _without_pictures(state, cell, scene)
    plan = roles.stepper(cell.client, scene, history.dialogue_of(state)).plan
    if cell.client.is_compact:  # It states the whole request's goals, so those need stating once and must not drift.
        stated, refused = _stated(state), state["dialogue"][-1]["brief"] == "impossible"
        if plan[0].name == "done" and not stated:
            plan = roles.stepper(cell.client, scene, history.dialogue_of(state), blind=True).plan
        elif plan[0].name != "done" and stated and not refused and (state["subgoals"] or state["made"]):
            plan = stated
    if sort_of(plan[0]) == "TALK":
        return speak(state, plan[0], scene)
    return _advance(state, plan, scene, cell.limits)


def _without_pictures(state: DiffuserState, cell: SuctionCell, scene: Scene) -> Command[Any]:
    """The paper's ablations. The planner is told of the first picture alone, and is asked once or step by step."""
    stepwise, last = settings_of(state).feedback == "memory", state["dialogue"][-1]
    if _stated(state) and not stepwise:
        if last["source"] == "simulator":
            return finish("no_plan", last["text"])
        return _advance(state, read("done"), scene, cell.limits)
    told = [said for said in history.dialogue_of(state) if said["source"] != "perceptor" or said["brief"] == "looked"]
    plan = roles.stepper(cell.client, scene_of(state), told, blind=True, feedback=settings_of(state).feedback).plan
    if sort_of(plan[0]) == "TALK":
        return speak(state, plan[0], scene)
    if plan[0].name == "done":
        return Command(goto="storyboard", update=said(state, "planner", "done", "done"))
    return _advance(state, plan, scene, cell.limits)


def _advance(state: DiffuserState, plan: Plan, scene: Scene, limits: Limits) -> Command[Any]:
    """The planner's `done` counts only if the picture shows the goals that it last stated."""
    finished = Command(goto="storyboard", update=said(state, "planner", "done", "done"))
    if (ending := plan[0].name == "done") and not (plan := _stated(state)):
        return finished
    calls = write(plan)
    try:
        step, notes = _step(state, plan, scene, limits)
    except Fault as fault:
        return object_to(state, fault, **saying(state, calls, calls))
    if step is None and ending:
        return finished
    if step is None and state["dialogue"][-1]["brief"] == "already" and calls == state["reply"]:
        return Command(goto="storyboard", update=said(state, "planner", calls, "done"))
    if step is None:
        return object_to(state, Fault(_MET, brief="already"), **saying(state, calls, calls), notes=notes)
    if len(state["subgoals"]) >= state["settings"]["max_steps"]:
        return finish("no_plan", f"The plan was not finished within {len(state['subgoals'])} steps.")
    update = {**said(state, "planner", calls, calls), "reply": calls, "notes": notes}
    return Command(goto="imagine", update=update | drafted(step))


def _stated(state: DiffuserState) -> Plan:
    plan = read(state["reply"] or "done")
    return plan if sort_of(plan[0]) == "GOAL" else ()


def _step(state: DiffuserState, plan: Plan, scene: Scene, limits: Limits) -> tuple[Step | None, list[str]]:
    first = scene_of(state)
    plan, notes = substitute(history.plain(plan, state), first)
    pinned = [subgoal["id"] for subgoal in state["made"] + state["subgoals"] if subgoal["pinned"]]
    return next_step(plan, first, scene, pinned, limits), list(dict.fromkeys(state["notes"] + notes))


def imagine(state: DiffuserState, cell: SuctionCell) -> Command[Literal["detect"]]:
    """Paint the table as the step would leave it."""
    before, end = latest(state, cell), _end(state)
    layers = sketch(before.picture, before.masks[end.id], before.scene[end.id], end)
    picture = generator(state["settings"]["generator"]).imagine(layers, name_of(end.id), state["draft"]["failed"])
    return Command(goto="detect", update={"imagined": cell.keep(View(picture, {}, {}))})


def detect(state: DiffuserState, cell: SuctionCell) -> Command[Literal["planner", "imagine"]]:
    """Run the detector on the imagined picture, and have it painted again unless just the one object has moved."""
    draft, before, end = state["draft"], latest(state, cell), _end(state)
    view = see(cell.detector, cell.kept(state["imagined"]).picture, before.scene | {end.id: end})
    if wrong := flaws(before, end, view):
        if draft["failed"] + 1 < MAX_PICTURES:
            return Command(goto="imagine", update={"draft": {**draft, "failed": draft["failed"] + 1}})
        fault = Fault(f"no imagined picture of moving {end.id} came out right: {wrong[0]}. Decline.")
        return object_to(state, fault, rounds=state["rounds"] + 1)
    subgoal: Subgoal = {
        "id": end.id,
        "place": draft["place"],
        "end": view.scene[end.id].to_dict(),
        "before": latest_file(state),
        "after": cell.keep(view),
        "real": "",
        "pinned": draft["pinned"],
    }
    subgoals = [*state["subgoals"], subgoal]
    text = f"Picture {len(subgoals)} shows {words(subgoal)}, and nothing else moved."
    return Command(goto="planner", update={**said(state, "perceptor", text), "subgoals": subgoals})


def _end(state: DiffuserState) -> SceneObject:
    """Each new picture of a step tries its next spot."""
    ends = state["draft"]["ends"]
    return SceneObject.from_dict(ends[state["draft"]["failed"] % len(ends)])


def storyboard(state: DiffuserState, cell: SuctionCell) -> Command[Literal["approve", "verify", "__end__"]]:
    """Lay the sub-goals out for the person."""
    if state["subgoals"]:
        return Command(goto="approve", update=proposal(state, cell))
    if state["made"] and state["motion"]:
        return Command(goto="verify")
    return finish("done", " ".join([responses.already(_stated(state)), *state["notes"]]))
