"""The nodes that Plan Diffuser has only on an arm with fingers."""

from contextlib import suppress

from langgraph.runtime import Runtime

from premotor.core.errors import StorageError
from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject
from premotor.graphs.decisions import Exhibits
from premotor.graphs.multitalk import editing
from premotor.graphs.multitalk.nodes import adopt_new_names, serve_with_names
from premotor.graphs.nodes import Context, finish, offer_stored_plan
from premotor.graphs.observations import find_omitted
from premotor.graphs.plan_diffuser.planning import ask_for_step, start_again_after_words
from premotor.graphs.plan_diffuser.state import DiffuserState, Subgoal
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, stated_goals, subgoal_of
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language import responses
from premotor.language.goals import Keep
from premotor.language.goals.control import Then
from premotor.language.places import TABLE, place_of
from premotor.language.terms import Plan, Term, read, write
from premotor.prompts.dialogue import Source, turn
from premotor.tools.placement.summary import describe_move
from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER
from premotor.tools.subgoals.camera_pictures import draw_steps
from premotor.tools.subgoals.camera_view import CameraView
from premotor.tools.subgoals.color_substitution import substitute_colors
from premotor.tools.subgoals.drawing import draw_strip


def planner(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Ask the model for the next step, from the scene that the steps so far would leave."""
    _store_latest_look(runtime.context.workcell)  # A question may end this process before any picture is painted.
    return start_again_after_words(state) or adopt_new_names(state) or ask_for_step(state, runtime, serve_with_names)


def predict(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> DiffuserState:
    """Take the drafted step as made, at the best of its poses."""
    draft = state["draft"]
    assert draft, "only a drafted step is predicted"
    subgoal: Subgoal = {**subgoal_of(draft, SceneObject.from_dict(draft["ends"][0])), "reply": state["reply"]}
    report = f"Step {len(state['subgoals']) + 1} would leave {describe_subgoal(subgoal)}."
    return {"dialogue": [turn(Source.PERCEPTOR, report)], "subgoals": [*state["subgoals"], subgoal], "draft": None}


def join_steps(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Make one plan for the rehearsal, which chooses the exact poses again, together with the grasps.

    A planner that has kept to the same goals at every step has stated that plan itself. Otherwise it is the steps, one
    after another. If the rehearsal objects, the planner starts from the real table again.
    """
    scene, goals = scene_of(state), stated_goals(state)
    if not state["subgoals"]:
        no_change = responses.describe_no_change(goals, find_omitted(state, scene))
        return finish(state, Outcome.DONE, " ".join([no_change, *state["notes"]]))
    if all(subgoal["reply"] == state["reply"] for subgoal in state["subgoals"]):
        plan = substitute_colors(goals, scene)[0]
    else:
        plan = _chain_steps(state["subgoals"])
    update: DiffuserState = {"reply": write(plan), "subgoals": [], "rounds": state["rounds"] + 1}
    return update


def imagine(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Paint each step of the rehearsed motion into the camera's picture."""
    proposal = state["proposal"]
    assert proposal, "only a plan that has passed its rehearsal is painted"
    if not proposal["motion"]:
        return {}
    description, exhibits = _illustrate(state, runtime.context.workcell, proposal["motion"], proposal["description"])
    return {"proposal": {**proposal, "description": description}, "exhibits": exhibits}


def edit(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Change a step as MultiTalk does, and paint the changed plan."""
    workcell, update = runtime.context.workcell, editing.edit(state, runtime)
    if not (motion := update.get("motion")):
        return update
    description, exhibits = _illustrate(state, workcell, motion, update["description"])
    return {**update, **offer_stored_plan(workcell, motion, description), "exhibits": exhibits}


def _chain_steps(subgoals: list[Subgoal]) -> Plan:
    """A step that sets an object aside until a later one is left to the solver, which knows what room the rest need."""
    places = [place_of(read(subgoal["place"])[0]) for subgoal in subgoals]
    first, *later = (
        place.as_goal(subgoal["id"])
        for number, (subgoal, place) in enumerate(zip(subgoals, places, strict=True), 1)
        if place != TABLE or all(other["id"] != subgoal["id"] for other in subgoals[number:])
    )
    kept = dict.fromkeys(goal for subgoal in subgoals for goal in read(subgoal["reply"]) if goal.name == Keep.name)
    return (first, *(Term(Then.name, (goal,)) for goal in later), *kept)


def _illustrate(state: DiffuserState, workcell: Workcell, motion_file: str, summary: str) -> tuple[str, Exhibits]:
    """Store the storyboard, and return the plan's summary with the notes and the numbered steps around it.

    No run ends for want of a picture.
    """
    start, motion = scene_of(state), workcell.load_motion(motion_file)
    scenes = [motion.scene_before(ACTIONS_PER_TRANSFER * made, start) for made in range(len(motion.moves) + 1)]
    steps = enumerate(zip(motion.moves, scenes[1:], strict=True), 1)
    captions = [f"{number}. {describe_move(move, after)}." for number, (move, after) in steps]
    exhibits: Exhibits = {}
    _store_latest_look(workcell)
    with suppress(StorageError):
        view = CameraView.load(workcell.folder)
        pictures = draw_steps(view.frames, view.masks_of(start), scenes, [move["object"] for move in motion.moves])
        strip = draw_strip(list(zip(["Now", *captions], pictures, strict=True)))
        exhibits["subgoals"] = str(workcell.save_picture(strip, "subgoals"))
    notes = [note for note in state["notes"] if note not in summary]
    return " ".join([*notes, summary, "Steps:", *captions]), exhibits


def _store_latest_look(workcell: Workcell) -> None:
    look, workcell.latest_look = workcell.latest_look, None
    if look:
        with suppress(StorageError):
            CameraView.of(look.frames, look.scene, look.masks).save(workcell.folder)
