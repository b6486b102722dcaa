"""What Plan Diffuser's nodes read from the list of sub-goals, and how it is put to the person."""

from collections.abc import Sequence
from typing import Any

from premotor.core.scene import Scene, SceneObject, dump_scene
from premotor.graphs.nodes import offered
from premotor.graphs.state import DiffuserState, Subgoal
from premotor.graphs.workcells import SuctionCell
from premotor.language import responses
from premotor.language.relations import is_at, point
from premotor.language.terms import Plan, Term, read, write
from premotor.language.wording import describe
from premotor.tools.motion.transfer import suction_move
from premotor.tools.placement.stepwise import Step
from premotor.tools.subgoals import drawing
from premotor.tools.subgoals.view import View


def latest_file(state: DiffuserState) -> str:
    return state["subgoals"][-1]["after"] if state["subgoals"] else state["origin"]


def latest(state: DiffuserState, cell: SuctionCell) -> View:
    return cell.kept(latest_file(state))


def drafted(step: Step, pinned: bool = False) -> dict[str, Any]:
    """The update that hands a step to `imagine`."""
    ends = [end.to_dict() for end in step.ends]
    return {"draft": {"id": step.id, "place": str(step.place), "ends": ends, "pinned": pinned, "failed": 0}}


def words(subgoal: Subgoal) -> str:
    return f"{Term(subgoal['id']).text} {describe(read(subgoal['place'])[0])}"


def goals(subgoals: Sequence[Subgoal], scene: Scene) -> Plan:
    """Each moved object's last place; or its point in `scene`, where that says more or a later step undid the place."""
    found = []
    for id_, place in {
        subgoal["id"]: read(subgoal["place"])[0] for subgoal in subgoals if subgoal["id"] in scene
    }.items():
        stands = place.name != "table" and is_at(scene[id_], place, scene)
        found.append(Term("put", (Term(id_), place if stands else point(scene[id_].x, scene[id_].y))))
    return tuple(found)


def proposal(state: DiffuserState, cell: SuctionCell) -> dict[str, Any]:
    """The update for approval: the steps in words and as primitives, their strip, and what `verify` will check."""
    pictures, plan, steps = [("Now", drawing.plain(cell.kept(state["origin"])))], [], []
    moves = []
    for number, subgoal in enumerate(state["subgoals"], 1):
        start, end = cell.kept(subgoal["before"]).scene[subgoal["id"]], SceneObject.from_dict(subgoal["end"])
        steps.append(f"{number}. Put {words(subgoal)}.")
        pictures.append((steps[-1], drawing.subgoal(cell.kept(subgoal["after"]), start, end)))
        plan.append(f"pick({start.x:.3f}, {start.y:.3f}); place({end.x:.3f}, {end.y:.3f})")
        moves.append(suction_move(start, end))
    drawing.strip(pictures).save(strip := cell.new_file("subgoals", "jpg"), quality=90)
    scene = latest(state, cell).scene
    ending = write(goals(state["made"] + state["subgoals"], scene))
    return {
        "motion": cell.keep_motion({"scene": dump_scene(scene), "goals": ending, "moves": moves}),
        "plan": plan,
        **offered(" ".join([*state["notes"], *steps, *responses.unnamed(scene)])),
        "exhibits": {"subgoals": str(strip)},
        "retries": 0,
    }
