"""Lays the imagined steps out for the person's approval."""

from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, SceneObject, dump_scene
from premotor.graphs.nodes import Context, finish, offer_plan
from premotor.graphs.observations import find_omitted
from premotor.graphs.plan_diffuser.state import DiffuserState
from premotor.graphs.plan_diffuser.subgoals import (
    as_checks,
    describe_subgoal,
    final_places,
    latest_view_file,
    stated_goals,
)
from premotor.graphs.state import State
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language import responses
from premotor.language.terms import write
from premotor.language.wording import join_words, to_sentence
from premotor.tools.motion.transfer import suction_move
from premotor.tools.perception.topdown.templates import find_lookalikes
from premotor.tools.rehearsal.record import MotionRecord
from premotor.tools.subgoals import drawing


def storyboard(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> State:
    """Offer the sub-goals as a plan. With none, either earlier steps have met the goals or nothing needs to move."""
    workcell = runtime.context.workcell
    scene, goals = workcell.load_view(latest_view_file(state)).scene, stated_goals(state)
    if not state["subgoals"] and not (state["made"] and state["motion"]):
        no_change = responses.describe_no_change(goals, find_omitted(state, scene))
        return finish(state, Outcome.DONE, " ".join([no_change, *state["notes"]]))
    try:
        checks = write(as_checks(final_places(state, goals, scene, workcell), scene))
    except Fault as fault:  # Only a planner that gets no pictures can end with goals that were refused.
        return finish(state, Outcome.NO_PLAN, to_sentence(fault.for_person()))
    if state["subgoals"]:
        return _propose(state, workcell, scene, checks)
    # The rest of the approved plan was dropped, so only the steps that were made are checked and reported.
    moves = workcell.load_motion(state["motion"]).moves
    made = (f"{number}. Put {describe_subgoal(subgoal)}." for number, subgoal in enumerate(state["made"], 1))
    return {
        "motion": workcell.save_motion(MotionRecord(scene=dump_scene(scene), goals=checks, moves=moves)),
        "description": " ".join([*state["notes"], *made]),
    }


def _propose(state: DiffuserState, workcell: SuctionWorkcell, final_scene: Scene, checks: str) -> DiffuserState:
    """Give the steps in words, as primitives and as a strip of pictures, and store what `verify` will check."""
    pictures = [("Now", drawing.draw_view(workcell.load_view(state["origin"])))]
    captions, primitives, moves = [], [], []
    for number, subgoal in enumerate(state["subgoals"], 1):
        start = workcell.load_view(subgoal["before"]).scene[subgoal["id"]]
        end = SceneObject.from_dict(subgoal["end"])
        captions.append(f"{number}. Put {describe_subgoal(subgoal)}.")
        pictures.append((captions[-1], drawing.draw_subgoal(workcell.load_view(subgoal["after"]), start, end)))
        primitives.append(f"pick({start.x:.3f}, {start.y:.3f}); place({end.x:.3f}, {end.y:.3f})")
        moves.append(suction_move(start, end))
    strip_file = workcell.save_picture(drawing.draw_strip(pictures), "subgoals")

    warnings = responses.warn_of_unnamed(final_scene, stated_goals(state))
    warnings += _warn_of_lookalikes({subgoal["end"]["type"] for subgoal in state["subgoals"]}, workcell)
    motion = MotionRecord(scene=dump_scene(final_scene), goals=checks, moves=moves)
    return {
        "plan": primitives,
        "exhibits": {"subgoals": str(strip_file)},
        "retries": 0,
        "before_edit": None,
        "queued": [],
        **offer_plan(workcell, motion, " ".join([*state["notes"], *captions, *warnings])),
    }


def _warn_of_lookalikes(moved_types: set[str], workcell: SuctionWorkcell) -> list[str]:
    meshes = (workcell.types[name] for name in sorted(moved_types & workcell.types.keys()) if workcell.types[name].mesh)
    return [
        f"From above, the {model.name} looks just like the {join_words(others)}, so check the pictures."
        for model in meshes
        if (others := find_lookalikes(model, workcell.types))
    ]
