"""Plans in the paper's own form, where the model gives every coordinate and the order."""

import math

from premotor.core.faults import Fault
from premotor.core.footprints import rest_height
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.relations import point
from premotor.language.selectors import select_one
from premotor.language.terms import Plan, Term
from premotor.tools.motion.transfer import Transfer
from premotor.tools.placement.assignment import SolverOptions, grasp_candidates, seen_grasps
from premotor.tools.placement.grasping.candidates import check_graspable
from premotor.tools.placement.hidden_space import grasp_fault, has_room, place_fault


def literal(plan: Plan, scene: Scene, caution: SolverOptions) -> tuple[list[Transfer], Plan]:
    """The transfers as written, each with its freest grasp, and a check of each last position."""
    now, transfers = dict(scene), []
    held: Term | None = None
    for step in plan:
        if (step.name == "move") != (held is not None):
            need = f"{held} must be followed by a move" if held else "a move needs a grasp before it"
            raise Fault(f"at {step}: {need}. Each move sets the held object down and lets go.")
        if held:
            transfers.append(_transfer(now[select_one(held.args[0], scene).id], held, step, now, caution))
            now[transfers[-1].end.id] = transfers[-1].end
        held = step if step.name == "grasp" else None
    if held:
        raise Fault(f"the plan ends with {held}. Add a move that sets the object down.")
    moved = dict.fromkeys(transfer.end.id for transfer in transfers)
    return transfers, tuple(Term("put", (Term(id_), point(now[id_].x, now[id_].y))) for id_ in moved)


def _transfer(thing: SceneObject, grasp: Term, move: Term, now: Scene, caution: SolverOptions) -> Transfer:
    check_graspable(thing)
    others = [other for other in now.values() if other.id != thing.id]
    x, y, *rest = (arg.value for arg in move.args)
    end = thing.resting(x, y, 0.0, thing.yaw + math.radians(rest[1] if rest[1:] else 0))
    resting = rest_height(end, others)
    bottom = rest[0] - thing.size[2] / 2 if rest else resting
    # A height that is nearly right, or a plain 0 for "on the table", means at rest there.
    end = end.resting(x, y, resting if abs(bottom - resting) < 0.012 or rest[:1] == [0] == [resting] else bottom)
    if caution.table and not has_room(caution.table, end):
        raise place_fault(caution.table, end)
    if caution.table and thing.type != UNKNOWN and not seen_grasps(thing, caution):
        raise grasp_fault(caution.table, thing)
    options = grasp_candidates(thing, end, others, caution)
    if not options:
        raise Fault(
            f"at {grasp}: the hand has no grasp for {thing.id} that allows this move. Leave it, or turn it less."
        )
    return options[0][1]
