"""Paints the picture of a drafted step, and checks it with the detector."""

from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.scene import SceneObject, name_of
from premotor.graphs.dialogue import object_to
from premotor.graphs.nodes import Context
from premotor.graphs.plan_diffuser.state import DiffuserState, Draft, Subgoal
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, latest_view_file
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.prompts.dialogue import Source, turn
from premotor.tools.subgoals.checks import find_subgoal_flaws
from premotor.tools.subgoals.generation.compositing import compose_layers
from premotor.tools.subgoals.generation.factory import load_generator
from premotor.tools.subgoals.view import View, perceive_view

MAX_PICTURES = 4
"""The most pictures that are painted of one step, before the step is given up."""


def imagine(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Paint the table as the drafted step would leave it."""
    workcell = runtime.context.workcell
    draft, end = _current_attempt(state)
    before = workcell.load_view(latest_view_file(state))
    layers = compose_layers(before.picture, before.masks[end.id], before.scene[end.id], end)
    picture = load_generator(runtime.context.settings.generator).imagine(layers, name_of(end.id), draft["failed"])
    return {"imagined": workcell.save_view(View(picture, {}, {}))}


def detect(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Run the detector on the imagined picture. It becomes a sub-goal only if just the one object has moved."""
    workcell = runtime.context.workcell
    draft, end = _current_attempt(state)
    before = workcell.load_view(latest_view_file(state))
    view = perceive_view(workcell.detector, workcell.load_view(state["imagined"]).picture, before.scene | {end.id: end})
    if problems := find_subgoal_flaws(before, end, view):
        if draft["failed"] + 1 < MAX_PICTURES:
            return {"draft": {**draft, "failed": draft["failed"] + 1}}
        description = f"no imagined picture of moving {end.id} came out right: {problems[0]}"
        fault = Fault(description, objects=[end.id], suggestion="Decline.")
        return {**object_to(fault), "rounds": state["rounds"] + 1, "draft": None}

    subgoal: Subgoal = {
        "id": end.id,
        "place": draft["place"],
        "end": view.scene[end.id].to_dict(),
        "before": latest_view_file(state),
        "after": workcell.save_view(view),
        "real": "",
        "pinned": draft["pinned"],
    }
    subgoals = [*state["subgoals"], subgoal]
    report = f"Picture {len(subgoals)} shows {describe_subgoal(subgoal)}, and nothing else moved."
    return {"dialogue": [turn(Source.PERCEPTOR, report)], "subgoals": subgoals, "draft": None}


def _current_attempt(state: DiffuserState) -> tuple[Draft, SceneObject]:
    """Return the draft, and the pose to paint. Each new picture of a step tries its next pose."""
    draft = state["draft"]
    assert draft, "a picture is painted only of a drafted step"
    return draft, SceneObject.from_dict(draft["ends"][draft["failed"] % len(draft["ends"])])
