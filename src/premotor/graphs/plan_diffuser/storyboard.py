"""Lays the imagined steps out for the person's approval."""

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject, dump_scene
from premotor.graphs.nodes import Context, finish, offer_plan
from premotor.graphs.plan_diffuser.state import DiffuserState
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, goals_reached_by, latest_view_file, stated_goals
from premotor.graphs.state import State
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language import responses
from premotor.language.terms import write
from premotor.tools.motion.transfer import suction_move
from premotor.tools.rehearsal.record import MotionRecord
from premotor.tools.subgoals import drawing


def storyboard(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> State:
    """Offer the sub-goals as a plan. With none, either earlier steps have met the goals or nothing needs to move."""
    if state["subgoals"]:
        return _propose(state, runtime.context.workcell)
    if state["made"] and state["motion"]:
        return {}
    return finish(state, Outcome.DONE, " ".join([responses.describe_no_change(stated_goals(state)), *state["notes"]]))


def _propose(state: DiffuserState, workcell: SuctionWorkcell) -> DiffuserState:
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

    final_scene = workcell.load_view(latest_view_file(state)).scene
    goals = goals_reached_by(state["made"] + state["subgoals"], final_scene)
    return {
        "motion": workcell.save_motion(MotionRecord(scene=dump_scene(final_scene), goals=write(goals), moves=moves)),
        "plan": primitives,
        "exhibits": {"subgoals": str(strip_file)},
        "retries": 0,
        **offer_plan(" ".join([*state["notes"], *captions, *responses.warn_of_unnamed(final_scene)])),
    }
