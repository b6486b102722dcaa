"""The layout solver: the model says what, and this says where, in which order and with which grasp."""

from dataclasses import dataclass

from premotor.core.scene import Scene
from premotor.language.goals import OFF, goals_of, kept_by, kept_fault
from premotor.language.grammar import sort_of
from premotor.language.selectors import select
from premotor.language.terms import Plan
from premotor.tools.motion.transfer import Transfer
from premotor.tools.placement.assignment import SolverOptions
from premotor.tools.placement.ordering import sequence
from premotor.tools.placement.primitives import literal
from premotor.tools.placement.targets import check_bounds, targets


@dataclass(frozen=True)
class Layout:
    """The transfers, and goals of the form `put(id, place)` that must hold after them."""

    transfers: list[Transfer]
    goals: Plan


def solve(plan: Plan, scene: Scene, caution: SolverOptions | None = None) -> Layout:
    """Raises `Fault` when a selector fits too few or too many, a point is out of bounds, or there is no room."""
    caution = caution or SolverOptions()
    if sort_of(plan[0]) == "PRIMITIVE":
        transfers, goals = literal(plan, scene, caution)
        for transfer in transfers:
            check_bounds(transfer.end.id, transfer.end.x, transfer.end.y, caution.limits)
        return Layout(transfers, goals)
    final, goals = targets(plan, scene, caution)
    left_out = [term.args[1] for statement in plan for term in statement.walk() if term.name == "except"]
    pinned = {thing.id for term in left_out for thing in select(term, scene) if final[thing.id] == thing}
    kept = kept_by(plan, scene)
    if shifted := sorted(id_ for id_ in kept if final[id_] != scene[id_]):
        raise kept_fault(shifted[0])
    return Layout(sequence(caution.limits.about(scene), final, caution, pinned | kept), goals)


def bystanders(plan: Plan, scene: Scene, layout: Layout) -> list[str]:
    """What the layout moves, though no goal names it."""
    if sort_of(plan[0]) == "PRIMITIVE":
        return []
    named = {id_ for goal in goals_of(plan, scene) if goal.where.name != OFF for id_ in goal.ids}
    return list(dict.fromkeys(t.end.id for t in layout.transfers if t.end.id not in named))
