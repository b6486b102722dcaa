"""Ties a plan to what came before it on a thread: `undo`, `previous` and `original`."""

import math
from collections.abc import Sequence

from premotor.core.faults import Fault
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene
from premotor.language.grammar import RANKS
from premotor.language.relations import TOLERANCE, point, support_of
from premotor.language.selectors import select, select_some
from premotor.language.terms import Plan, Term
from premotor.language.wording import listed

_LONGEST_LIST = 6
_CHOOSING = (*RANKS, "middle", "second", "the", "any", "that")

Past = Sequence[tuple[Scene, bool]]
"""The table at the start of each earlier request, and whether that request was an `undo`."""


def recalled(plan: Plan, scene: Scene, past: Past) -> Plan:
    """The plan with plain places for those that refer to the past."""
    goals: list[Term] = []
    for statement in plan:
        if statement.name == "undo":
            if not (undoable := _undoable(past, scene)):
                raise Fault("nothing has been moved yet, so there is nothing to put back. Decline.")
            goals += _restoring(dict.fromkeys(_moved(undoable[-1], scene), undoable[-1]))
        elif statement.name == "put" and statement.args[1].name in ("previous", "original"):
            tables = [table for table, _ in past]
            tables = tables[::-1] if statement.args[1].name == "previous" else tables[:1]
            ids = [thing.id for thing in select_some(statement.args[0], scene)]
            if statement.args[1].name == "previous" and statement.args[0].name == "all":
                tables = tables[:1] if not (undoable := _undoable(past, scene)) else undoable[-1:]
            sources = {id_: table for table in reversed(tables) for id_ in _moved(table, scene) if id_ in ids}
            if not sources:
                raise Fault(f"{listed(ids)} has not been moved, so there is nothing to put back. Decline.")
            goals += _restoring(sources)
        else:
            goals.append(statement)
    return tuple(goals)


def _moved(then: Scene, now: Scene) -> list[str]:
    kept = (thing for id_, thing in then.items() if id_ in now and thing.type != UNKNOWN)
    return [thing.id for thing in kept if math.dist(thing.position, now[thing.id].position) > TOLERANCE / 2]


def _undoable(past: Past, now: Scene) -> list[Scene]:
    """The tables that `undo` goes back to, the next one last. A second `undo` goes further back."""
    tables: list[Scene] = []
    for (before, undid), after in zip(past, [*(table for table, _ in past[1:]), now], strict=False):
        if _moved(before, after):
            tables = tables[:-1] if undid else [*tables, before]
    return [table for table in tables if _moved(table, now)]


def _restoring(sources: dict[str, Scene]) -> list[Term]:
    goals = []
    for id_, then in sorted(sources.items(), key=lambda item: item[1][item[0]].bottom):
        base, place = support_of(then[id_], then), point(round(then[id_].x, 3), round(then[id_].y, 3))
        if base and (type_of(base).floor is None or type_of(base).round):
            place = Term("on" if type_of(base).floor is None else "in", (Term(base.id),))
        goals.append(Term("put", (Term(id_), place)))
    return goals


def grounded(plan: Plan, scene: Scene) -> Plan:
    """The plan with the ids that its choices came to, so that "it" means the same object once the table has changed."""

    def ground(term: Term) -> Term:
        if term.name == "in" and term.args and term.args[0].name == "any":
            return term
        if term.name == "except":
            return term
        if term.name in _CHOOSING and term.args:
            try:
                ids = tuple(Term(thing.id) for thing in select(term, scene))
            except Fault:
                return term
            return ids[0] if len(ids) == 1 else Term("and", ids) if 1 < len(ids) <= _LONGEST_LIST else term
        return Term(term.name, tuple(map(ground, term.args)))

    return tuple(map(ground, plan))
