"""Ties a plan to its thread: resolves what refers to earlier requests, and records its choices for later ones."""

from premotor.core.faults import Fault
from premotor.core.scene import Scene, SceneObject
from premotor.language.constructs import construct_of, constructs_in, expect
from premotor.language.goals import GoalStatement
from premotor.language.history import History, Past
from premotor.language.places import In, Place
from premotor.language.selectors import And, AnyOf, Except, Resolver, Selector, That
from premotor.language.selectors.sets import LONGEST_SPOKEN_LIST
from premotor.language.terms import Plan, Term


def resolve_past(plan: Plan, scene: Scene, past: Past) -> Plan:
    """Rewrite a plan so that it needs no history, which the solvers do not have.

    `undo`, `previous` and `original` become plain places. A selector such as `that(all, offset(left))` becomes ids.

    Raises:
        Fault: If there is nothing to put back, or such a selector fits nothing or has no earlier table to go by.
    """
    resolver = Resolver(scene, History(past))
    resolved: list[Term] = []
    for statement in plan:
        if isinstance(construct_of(statement), GoalStatement):
            resolved += expect(GoalStatement, _pin_historical_selectors(statement, resolver)).resolve_past(resolver)
        else:
            resolved.append(statement)
    return tuple(resolved)


def pin_choices(plan: Plan, scene: Scene) -> Plan:
    """Replace a plan's choices by the ids that they came to, so that "it" means the same once the table has changed."""
    resolver = Resolver(scene)
    return tuple(_pin_choices(statement, resolver) for statement in plan)


def _pin_historical_selectors(term: Term, resolver: Resolver) -> Term:
    if isinstance(construct_of(term), That) and any(place.uses_history for place in constructs_in(term, Place)):
        return _select_by_id(resolver.select_some(term))
    return Term(term.name, tuple(_pin_historical_selectors(arg, resolver) for arg in term.args))


def _pin_choices(term: Term, resolver: Resolver) -> Term:
    match construct_of(term):
        case In(args=(container, *_)) if isinstance(construct_of(container), AnyOf):
            return term  # The solver chooses among the containers.
        case Except():
            return term
        case Selector(is_choice=True):
            try:
                objects = resolver.select(term)
            except Fault:
                return term
            return _select_by_id(objects) if 0 < len(objects) <= LONGEST_SPOKEN_LIST else term
    return Term(term.name, tuple(_pin_choices(arg, resolver) for arg in term.args))


def _select_by_id(objects: list[SceneObject]) -> Term:
    ids = tuple(Term(obj.id) for obj in objects)
    return ids[0] if len(ids) == 1 else And(ids).term
