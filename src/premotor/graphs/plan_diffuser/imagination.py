"""Rehearses a drafted step, paints its picture, and checks that with the detector."""

from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject, name_of
from premotor.graphs.dialogue import object_to
from premotor.graphs.nodes import Context, finish
from premotor.graphs.plan_diffuser.state import DiffuserState, Draft
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, latest_view_file, subgoal_of
from premotor.graphs.state import State
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language.places import place_of
from premotor.language.terms import read
from premotor.prompts.dialogue import Source, turn
from premotor.robots.ur5e.pick_point import list_actions
from premotor.tools.rehearsal.suction_twin import rehearse_actions, render_twin
from premotor.tools.subgoals.checks import find_subgoal_flaws
from premotor.tools.subgoals.generation.compositing import compose_layers
from premotor.tools.subgoals.generation.factory import NO_GENERATOR, load_generator
from premotor.tools.subgoals.view import View, perceive_view, predict_view

MAX_PICTURES = 4
"""The most pictures that are painted of one step, before the step is given up."""


def rehearse(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> State:
    """Try the drafted step in the twin, at one pose after another. Those that fail are dropped from the draft."""
    workcell, (draft, end) = runtime.context.workcell, _current_attempt(state)
    scene, place = workcell.load_view(latest_view_file(state)).scene, place_of(read(draft["place"])[0])
    picture, mask = render_twin(scene, workcell.types, end.id)
    ends, cause = list(draft["ends"]) if mask.any() else [], ""
    while ends:
        index = draft["failed"] % len(ends)
        end = SceneObject.from_dict(ends[index])
        actions = list_actions(picture, mask, scene[end.id], end)
        try:
            rehearse_actions(actions, scene, workcell.types, workcell.limits, end, place)
        except Fault as fault:
            cause = cause or fault.description
            del ends[index]
        else:
            update: DiffuserState = {"draft": {**draft, "ends": ends}}
            return update
    return _give_up(state, cause or f"the cup cannot get at {end.id}", end.id)


def imagine(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Paint the table as the drafted step would leave it."""
    workcell = runtime.context.workcell
    draft, end = _current_attempt(state)
    before = _load_start(state, workcell, end.id)
    layers = compose_layers(before.picture, before.masks[end.id], before.scene[end.id], end)
    picture = load_generator(runtime.context.settings.generator).imagine(layers, name_of(end.id), draft["failed"])
    return {"imagined": workcell.save_view(View(picture, {}, {}))}


def detect(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> State:
    """Run the detector on a generator's picture. It becomes a sub-goal only if just the one object has moved.

    With no generator there is nothing to check: the picture is pasted together from poses that are known.
    """
    workcell = runtime.context.workcell
    draft, end = _current_attempt(state)
    before, picture = _load_start(state, workcell, end.id), workcell.load_view(state["imagined"]).picture
    update: DiffuserState
    if runtime.context.settings.generator == NO_GENERATOR:
        view = predict_view(before, picture, end)
    else:
        view = perceive_view(workcell.detector, picture, before.scene | {end.id: end})
    if problems := find_subgoal_flaws(before, end, view):
        if draft["failed"] + 1 == MAX_PICTURES:
            return _give_up(state, f"no imagined picture of moving {end.id} came out right: {problems[0]}", end.id)
        update = {"draft": {**draft, "failed": draft["failed"] + 1}}
        return update

    subgoal = subgoal_of(draft, view.scene[end.id], latest_view_file(state), workcell.save_view(view))
    subgoals = [*state["subgoals"], subgoal]
    report = f"Picture {len(subgoals)} shows {describe_subgoal(subgoal)}, and nothing else moved."
    update = {"dialogue": [turn(Source.PERCEPTOR, report)], "subgoals": subgoals, "draft": None}
    return update


def _load_start(state: DiffuserState, workcell: SuctionWorkcell, id_: str) -> View:
    """Return the view that a step starts from. If its object was hidden until an earlier step, the twin draws it in."""
    view = workcell.load_view(latest_view_file(state))
    if view.masks[id_].any():
        return view
    picture, mask = render_twin(view.scene, workcell.types, id_)
    return View(view.picture.patched(picture, mask), view.scene, view.masks | {id_: mask})


def _give_up(state: DiffuserState, description: str, id_: str) -> State:
    """Return the update that drops the draft, and tells the planner why. A person's own step is refused instead."""
    if state.get("before_edit") and state["draft"] and state["draft"]["pinned"]:
        return finish(state, Outcome.NO_PLAN, description)
    update: DiffuserState = {"rounds": state["rounds"] + 1, "draft": None}
    return object_to(Fault(description, objects=[id_], suggestion="Decline."), after=update)


def _current_attempt(state: DiffuserState) -> tuple[Draft, SceneObject]:
    """Return the draft, and the pose to paint. Each new picture of a step tries its next pose."""
    draft = state["draft"]
    assert draft, "a picture is painted only of a drafted step"
    return draft, SceneObject.from_dict(draft["ends"][draft["failed"] % len(draft["ends"])])
