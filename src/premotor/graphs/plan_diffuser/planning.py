"""Plan Diffuser's perceptor, and its planner, which names one step from each picture."""

import re
from collections.abc import Mapping

from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.names import name_words
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, dump_scene
from premotor.graphs import history
from premotor.graphs.dialogue import end_if_out_of_rounds, object_to, record_round
from premotor.graphs.interim_look import starting_from_interim_look
from premotor.graphs.nodes import Context, WorkcellT_co, add_picture, finish
from premotor.graphs.observations import name_looked_for
from premotor.graphs.plan_diffuser.editing import draft_queued_step
from premotor.graphs.plan_diffuser.state import DiffuserState
from premotor.graphs.plan_diffuser.subgoals import (
    draft_of,
    final_places,
    latest_scene,
    pinned_ids,
    scenes_after_steps,
    solvable_goals,
    stated_goals,
)
from premotor.graphs.planner_replies import ReplyServer, serve_reply
from premotor.graphs.state import State, scene_of, table_of
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.suction import SuctionWorkcell, to_observation
from premotor.graphs.written_plans import written_reply
from premotor.language import responses
from premotor.language.goals import GoalConflict, find_broken
from premotor.language.replies import DONE
from premotor.language.terms import Plan, write
from premotor.prompts import roles
from premotor.prompts.dialogue import Brief, Source, Turn, turn
from premotor.prompts.embedded.steps import build_question
from premotor.prompts.embedded.text import NO_MORE_STEPS
from premotor.prompts.format1.roles import hold_to_goals
from premotor.tools.placement.progress import Target, current_targets
from premotor.tools.placement.solver import next_step
from premotor.tools.placement.step_selection import Step


@starting_from_interim_look
def perceive(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Detect the objects on the real table. A closer look counts only if it finds more before any step is planned."""
    workcell, known, thorough = runtime.context.workcell, scene_of(state), state["thorough"]
    view = workcell.take_view(known, name_looked_for(state), *_list_named_meshes(state, workcell))
    if thorough and (state["subgoals"] or view.scene.keys() <= known.keys()):
        nothing_new = turn(Source.PERCEPTOR, "The camera sees the whole table.", Brief.LOOKED)
        return {"dialogue": [nothing_new], "wants_look": False}
    return {
        "dialogue": [turn(Source.PERCEPTOR, responses.describe_scene(view.scene), Brief.LOOKED if thorough else "")],
        "origin": workcell.save_view(view),
        "scene": dump_scene(view.scene),
        "wants_look": False,
        **add_picture(workcell, to_observation(view), "Before"),
    }


def _list_named_meshes(state: DiffuserState, workcell: SuctionWorkcell) -> list[str]:
    """List the user's meshes whose names the person has said."""
    texts = (entry["text"] for entry in state["dialogue"] if entry["source"] == Source.USER)
    said = " ".join(word for text in texts for word in name_words(text))
    meshes = (name for name, model in workcell.types.items() if model.mesh)
    return [name for name in meshes if re.search(rf"\b{' '.join(name_words(name))}(e?s)?\b", said)]


def planner(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> State:
    """Plan the next step, from the latest picture. After an edit, the steps that followed it come first."""
    if restart := start_again_after_words(state):
        return restart
    if state.get("queued") and (queued_step := draft_queued_step(state, runtime.context.workcell)):
        return queued_step
    return ask_for_step(state, runtime, serve_reply)


def start_again_after_words(state: DiffuserState) -> DiffuserState | None:
    """Return the update that drops the steps so far, if the person has just said something new."""
    if state["dialogue"][-1]["source"] == Source.USER and (state["subgoals"] or state["reply"]):
        return {"subgoals": [], "notes": [], "reply": "", "before_edit": None, "queued": []}
    return None


def ask_for_step(state: DiffuserState, runtime: Runtime[Context[WorkcellT_co]], serve: ReplyServer) -> State:
    """Ask the model for the next step, and draft it. `serve` deals with any other reply, as `serve_reply` does."""
    context = runtime.context
    if ending := end_if_out_of_rounds(state, context.settings):
        return ending
    scene, client = latest_scene(state, context.workcell), context.workcell.client
    if written := written_reply(state, scene_of(state)):
        return serve(state, runtime, written, scene, lambda goals: _advance(state, context, goals, scene))
    if context.settings.feedback != "visual":
        return _plan_without_pictures(state, runtime, scene, serve)
    dialogue = history.dialogue_with_history(state)
    if client.copies_phrases:  # The request's words refer to the table before any step.
        plan = roles.stepper(client, scene_of(state), dialogue, past=history.past_of(state)).plan
        return serve(state, runtime, plan, scene, lambda goals: _let_model_choose(state, context, goals, scene))
    if client.is_compact:
        plan = hold_to_goals(client, scene, dialogue, stated_goals(state), bool(state["subgoals"] or state["made"]))
    else:
        workcell = context.workcell
        plan = roles.stepper(client, scene, dialogue, tool=workcell.end_effector, limits=workcell.limits).plan
    return serve(state, runtime, plan, scene, lambda goals: _advance(state, context, goals, scene))


def _let_model_choose(state: DiffuserState, context: Context[Workcell], goals: Plan, scene: Scene) -> State:
    """Have the embedded model name the next object, or say that it is done, from the picture's detections.

    The simulator refuses a choice that the picture contradicts, and the model chooses again.
    """
    targets = _open_targets(state, goals, scene, context.workcell)
    question = build_question({id_: target.place for id_, target in targets.items()}, scene)
    if question is None:
        return _advance(state, context, goals, scene)
    right_choices = [id_ for id_, target in targets.items() if not target.is_met(scene)] or [NO_MORE_STEPS]
    refused: list[str] = []
    turns: list[Turn] = []
    while (choice := question.ask(context.workcell.client, refused)) not in right_choices:
        refused.append(choice)
        reason = "The picture does not show every goal yet." if choice == NO_MORE_STEPS else "The picture shows that."
        turns += [turn(Source.PLANNER, _write_step(choice, targets)), turn(Source.SIMULATOR, reason, Brief.IMPOSSIBLE)]

    if choice == NO_MORE_STEPS:
        stating: DiffuserState = {**state, "reply": write(goals)}
        update: State = {"reply": write(goals), **_advance(stating, context, (DONE,), scene)}
    else:
        update = _advance(state, context, goals, scene, choice, _write_step(choice, targets))
    return {**update, "dialogue": [*turns, *update.get("dialogue", [])]}


def _open_targets(state: DiffuserState, goals: Plan, scene: Scene, workcell: Workcell) -> dict[str, Target]:
    """Return the targets of the objects whose steps the person has not chosen. `_advance` reports any fault."""
    if goals[0] == DONE:
        return {}
    pinned, earlier = pinned_ids(state), scenes_after_steps(state, workcell)
    try:
        targets = current_targets(solvable_goals(goals, state)[0], scene_of(state), scene, pinned, earlier)
    except Fault:
        return {}
    return {id_: target for id_, target in targets.items() if id_ not in pinned}


def _write_step(choice: str, targets: Mapping[str, Target]) -> str:
    return choice if choice == NO_MORE_STEPS else str(targets[choice].place.as_goal(choice))


def _plan_without_pictures(
    state: DiffuserState, runtime: Runtime[Context[WorkcellT_co]], scene: Scene, serve: ReplyServer
) -> State:
    """The paper's ablations. The planner is told of the first picture alone, and is asked once or step by step."""
    context = runtime.context
    feedback, last_turn = context.settings.feedback, state["dialogue"][-1]
    if stated_goals(state) and feedback != "memory":
        if last_turn["source"] == Source.SIMULATOR:
            return finish(state, Outcome.NO_PLAN, last_turn["text"])
        return _advance(state, context, (DONE,), scene)
    dialogue = [
        entry
        for entry in history.dialogue_with_history(state)
        if entry["source"] != Source.PERCEPTOR or entry["brief"] == Brief.LOOKED
    ]
    workcell, past = context.workcell, history.past_of(state)
    tool, limits = workcell.end_effector, workcell.limits
    plan = roles.stepper(workcell.client, scene_of(state), dialogue, feedback, past, tool, limits).plan
    if plan[0] == DONE:
        return {**_finish_plan(), "set_aside": None}
    return serve(state, runtime, plan, scene, lambda goals: _advance(state, context, goals, scene))


def _advance(
    state: DiffuserState, context: Context[Workcell], plan: Plan, scene: Scene, chosen: str = "", text: str = ""
) -> State:
    """Draft the next step. The planner's `done` counts only if the picture shows the goals that it last stated.

    Args:
        state: The state before the reply.
        context: The node's.
        plan: The planner's goals, or its `done`.
        scene: The objects in the latest picture.
        chosen: The id of the object that the planner wants moved next, if its goals name several.
        text: What the dialogue shows of the reply, if not `plan` itself.
    """
    says_done = plan[0] == DONE
    goals = stated_goals(state) if says_done else plan
    if not goals:
        return _finish_plan()
    calls = write(goals)
    try:
        step, notes = _solve_step(state, goals, scene, context.workcell, chosen)
    except Fault as fault:
        return object_to(fault, after=record_round(state, calls))

    update: DiffuserState
    if step is None:
        if says_done:
            return _finish_plan()
        if state["dialogue"][-1]["brief"] == Brief.ALREADY and calls == state["reply"]:
            return _finish_plan(calls)
        advice = "Reply with another step, or with done"
        already_met = Fault("the picture shows that already", brief=Brief.ALREADY.value, suggestion=advice)
        update = {**object_to(already_met, after=record_round(state, calls)), "notes": notes}
        return update
    if len(state["subgoals"]) >= context.settings.max_steps:
        return finish(state, Outcome.NO_PLAN, f"The plan was not finished within {len(state['subgoals'])} steps.")
    planner_turn = turn(Source.PLANNER, text or calls, calls)
    update = {"dialogue": [planner_turn], "reply": calls, "notes": notes, "draft": draft_of(step), "queued": []}
    return update


def _finish_plan(text: str = "done") -> State:
    return {"dialogue": [turn(Source.PLANNER, text, Brief.DONE)]}


def _solve_step(
    state: DiffuserState, goals: Plan, scene: Scene, workcell: Workcell, chosen: str
) -> tuple[Step | None, list[str]]:
    """Return the next step, or None if the goals hold; and the notes for the person.

    Raises:
        Fault: If no step can be made, or the goals hold only because a step has undone an earlier reply's goal.
    """
    solvable, notes = solvable_goals(goals, state)
    earlier = scenes_after_steps(state, workcell)
    step = next_step(
        solvable,
        scene_of(state),
        scene,
        pinned_ids(state),
        workcell.limits,
        workcell.end_effector,
        earlier,
        chosen,
        workcell.arm,
        table_of(state),
    )
    if step is None:
        places = final_places(state, goals, scene, workcell)
        if undone := find_broken(places, scene):
            raise GoalConflict(undone[0], places)
    return step, list(dict.fromkeys(state["notes"] + notes))
