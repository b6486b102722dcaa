"""The nodes that Plan Diffuser has only on an arm with fingers."""

import math

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, SceneObject
from premotor.graphs import history
from premotor.graphs.decisions import Exhibits
from premotor.graphs.multitalk import editing
from premotor.graphs.multitalk.nodes import adopt_new_names, serve_with_names
from premotor.graphs.nodes import Context, finish, offer_stored_plan
from premotor.graphs.observations import find_omitted
from premotor.graphs.plan_diffuser.planning import ask_for_step, start_again_after_words
from premotor.graphs.plan_diffuser.state import DiffuserState, Subgoal
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, stated_goals, subgoal_of
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Observation, Workcell
from premotor.language import responses
from premotor.language.goals import Keep, kept_ids
from premotor.language.places import TABLE, place_of
from premotor.language.terms import Plan, Term, read, write
from premotor.prompts.dialogue import Source, turn
from premotor.tools.placement.summary import describe_move
from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER
from premotor.tools.subgoals.camera_pictures import ObjectMasks, draw_steps
from premotor.tools.subgoals.drawing import draw_strip

_MAX_MASK_DISTANCE = 0.02
"""A look's mask belongs to the plan's object that is within this many metres of it, whatever their ids."""


def planner(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Ask the model for the next step, from the scene that the steps so far would leave."""
    return start_again_after_words(state) or adopt_new_names(state) or ask_for_step(state, runtime, serve_with_names)


def predict(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> DiffuserState:
    """Take the drafted step as made, at the best of its poses."""
    draft = state["draft"]
    assert draft, "only a drafted step is predicted"
    subgoals = [*state["subgoals"], subgoal_of(draft, SceneObject.from_dict(draft["ends"][0]))]
    report = f"Step {len(subgoals)} would leave {describe_subgoal(subgoals[-1])}."
    return {"dialogue": [turn(Source.PERCEPTOR, report)], "subgoals": subgoals, "draft": None}


def join_steps(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Make one plan of the steps, for the rehearsal. If that objects, the planner starts from the real table again."""
    scene, goals = scene_of(state), stated_goals(state)
    if not state["subgoals"]:
        no_change = responses.describe_no_change(goals, find_omitted(state, scene))
        return finish(state, Outcome.DONE, " ".join([no_change, *state["notes"]]))
    kept = sorted(kept_ids(history.resolve_past(goals, state), scene))
    remarks = [*state.get("warnings", []), *state["notes"], *responses.warn_of_unnamed(scene, goals)]
    update: DiffuserState = {
        "reply": write((*_as_goals(state["subgoals"]), *(Keep((Term(id_),)).term for id_ in kept))),
        "warnings": list(dict.fromkeys(remarks)),
        "subgoals": [],
        "rounds": state["rounds"] + 1,
    }
    return update


def imagine(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Paint each step of the rehearsed motion into the camera's picture."""
    proposal = state["proposal"]
    assert proposal, "only a plan that has passed its rehearsal is painted"
    if not proposal["motion"]:
        return {}
    description, exhibits = _paint(state, runtime.context.workcell, proposal["motion"])
    return {"proposal": {**proposal, "description": description}, "exhibits": exhibits}


def edit(state: DiffuserState, runtime: Runtime[Context[Workcell]]) -> State:
    """Change a step as MultiTalk does, and paint the changed plan."""
    workcell, update = runtime.context.workcell, editing.edit(state, runtime)
    if not (motion := update.get("motion")):
        return update
    description, exhibits = _paint(state, workcell, motion)
    return {**update, **offer_stored_plan(workcell, motion, description), "exhibits": exhibits}


def _as_goals(subgoals: list[Subgoal]) -> Plan:
    """A step that sets an object aside until a later one is left to the solver, which knows what room the rest need."""
    places = [place_of(read(subgoal["place"])[0]) for subgoal in subgoals]
    return tuple(
        place.as_goal(subgoal["id"])
        for number, (subgoal, place) in enumerate(zip(subgoals, places, strict=True), 1)
        if place != TABLE or all(later["id"] != subgoal["id"] for later in subgoals[number:])
    )


def _paint(state: State, workcell: Workcell, motion_file: str) -> tuple[str, Exhibits]:
    """Store the storyboard, and return the plan in the words of its captions too.

    A process that has resumed the thread has no frames yet, and takes a look for them.
    """
    start, motion = scene_of(state), workcell.load_motion(motion_file)
    look = workcell.latest_look = workcell.latest_look or workcell.look(start)
    scenes = [motion.scene_before(ACTIONS_PER_TRANSFER * made, start) for made in range(len(motion.moves) + 1)]
    pictures = draw_steps(look.frames, _match_masks(look, start), scenes, [move["object"] for move in motion.moves])
    steps = enumerate(zip(motion.moves, scenes[1:], strict=True), 1)
    captions = [f"{number}. {describe_move(move, after)}." for number, (move, after) in steps]
    file = workcell.save_picture(draw_strip(list(zip(["Now", *captions], pictures, strict=True))), "subgoals")
    return " ".join([*captions, *state.get("warnings", [])]), {"subgoals": str(file)}


def _match_masks(look: Observation, scene: Scene) -> ObjectMasks:
    """Objects may have been renamed since the look, so they are matched by position."""
    masks = {}
    for id_, obj in scene.items():
        distances = {seen: math.dist(obj.position, look.scene[seen].position) for seen in look.masks}
        if distances and min(distances.values()) < _MAX_MASK_DISTANCE:
            masks[id_] = look.masks[min(distances, key=distances.__getitem__)]
    return masks
