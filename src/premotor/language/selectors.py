"""Resolves selectors to objects."""

import math
from collections.abc import Callable

import numpy as np

from premotor.core.faults import Fault
from premotor.core.footprints import covers, rests_on
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.grammar import BESIDE, Grammar
from premotor.language.relations import is_at
from premotor.language.spoken import speak_as
from premotor.language.terms import Term
from premotor.language.wording import describe, listed

_LEAST: dict[str, Callable[[SceneObject], float]] = {
    "nearest": lambda thing: math.hypot(thing.x, thing.y),
    "leftmost": lambda thing: -thing.y,
    "smallest": lambda thing: math.prod(thing.size),
    "shortest": lambda thing: thing.size[2],
    "bottommost": lambda thing: round(thing.bottom, 2),
    "lightest": lambda thing: type_of(thing).mass or math.prod(thing.size),
}
_MOST = {
    **{"farthest": "nearest", "rightmost": "leftmost", "topmost": "bottommost"},
    **{"largest": "smallest", "tallest": "shortest", "heaviest": "lightest"},
}


def grammar_of(scene: Scene, start: str = "goals") -> Grammar:
    return Grammar(start, {id_: thing.type for id_, thing in scene.items()})


def select(term: Term, scene: Scene, taken: frozenset[str] = frozenset()) -> list[SceneObject]:
    """The objects that a selector names; possibly none. `any` avoids the ids in `taken` while it can."""
    name, args = term.name, term.args
    if not args:
        return [thing for thing in scene.values() if thing.type != UNKNOWN] if name == "all" else [scene[name]]
    if name in ("type", "kind", "color"):
        return [
            thing for thing in select(args[1] if args[1:] else Term("all"), scene) if _is(thing, name, args[0].text)
        ]
    if name == "and":
        chosen: dict[str, SceneObject] = {}
        for arg in args:
            chosen |= {thing.id: thing for thing in select_some(arg, scene, taken | set(chosen))}
        return list(chosen.values())
    if name == "second":
        first = select(args[0], scene)
        rest = [thing for thing in select(args[0].args[0], scene) if thing not in first] if args[0].args else []
        return _extreme(rest, args[0], scene) if args[0].name in (*_LEAST, *_MOST) else []
    things = select(args[0], scene, taken)
    if name == "middle":
        return _middle(things, args[0], scene)
    if name == "except":
        left_out = select(args[1], scene)
        return [thing for thing in things if thing not in left_out]
    if name == "that":
        return _that(things, args[1], scene)
    if name == "by_size":
        return sorted(things, key=_LEAST["smallest"], reverse=not args[1:])
    if name == "the":
        return _only(_likeliest(things, args[0], scene), args[0], scene)
    if name == "any":
        return _any(things, term, scene, taken)
    return _extreme(things, term, scene)


def select_some(term: Term, scene: Scene, taken: frozenset[str] = frozenset()) -> list[SceneObject]:
    if things := select(term, scene, taken):
        return things
    group = next((part for part in term.walk() if part.name in ("that", "color", "type", "kind")), term)
    message = f"nothing on the table fits {describe(term)}. Look again, or decline."
    raise Fault(message, brief=f"no {_spoken(group, scene)}")


def select_one(term: Term, scene: Scene, taken: frozenset[str] = frozenset()) -> SceneObject:
    return _only(select_some(term, scene, taken), term, scene)[0]


def ground(place: Term, scene: Scene, taken: frozenset[str] = frozenset()) -> Term:
    """The place with ids for its selectors. Only `in` may name several objects."""
    if place.name == "in":
        wanted = place.args[0].args[0] if place.args[0].name == "any" else place.args[0]
        return Term("in", tuple(Term(thing.id) for thing in select_some(wanted, scene)))
    if place.name in ("offset", "side", "quadrant", "in_matching"):
        return place
    args: list[Term] = []
    for arg in place.args:
        args.append(arg if arg.is_number else Term(select_one(arg, scene, taken | {term.name for term in args}).id))
    return Term(place.name, tuple(args))


def _is(thing: SceneObject, trait: str, value: str) -> bool:
    if trait == "type":
        return value in (thing.type, thing.type.split()[-1])
    return value in (thing.kinds if trait == "kind" else thing.colors)


def _spoken(group: Term, scene: Scene) -> str:
    return speak_as(group, "GROUP", grammar_of(scene)) or "thing"


def _only(things: list[SceneObject], group: Term, scene: Scene) -> list[SceneObject]:
    if len(things) > 1:
        message = f"{listed([thing.id for thing in things])} all fit, and only one is meant. Ask which."
        raise Fault(message, brief=f"several {_spoken(group, scene)}")
    return things


def _likeliest(things: list[SceneObject], group: Term, scene: Scene) -> list[SceneObject]:
    """ "The red one" is mainly red, "the one under it" touches it, "the one behind it" is nearest."""
    if len(things) < 2:
        return things
    if group.name == "color":
        return [thing for thing in things if thing.colors[0] == group.args[0].name] or things
    if group.name != "that" or (place := ground(group.args[1], scene)).name not in (*BESIDE, "near", "on", "under"):
        return things
    other = scene[place.args[0].name]
    if place.name in ("on", "under"):
        return [thing for thing in things if rests_on(thing, other) or rests_on(other, thing)] or things
    first, second, *_ = sorted(things, key=lambda thing: math.dist(thing.position, other.position))
    clear = math.dist(second.position, other.position) > 1.5 * math.dist(first.position, other.position)
    return [first] if clear else things


def _that(things: list[SceneObject], place: Term, scene: Scene) -> list[SceneObject]:
    if place.name == "at":  # People give a position by eye, so the nearest within a hand's width is meant.
        distances = {thing: math.dist(thing.position[:2], [arg.value for arg in place.args]) for thing in things}
        return sorted((thing for thing in things if distances[thing] < 0.08), key=distances.__getitem__)[:1]
    grounded = ground(place, scene)
    return [thing for thing in things if Term(thing.id) not in grounded.args and is_at(thing, grounded, scene)]


def _any(things: list[SceneObject], term: Term, scene: Scene, taken: frozenset[str]) -> list[SceneObject]:
    """The easiest to take: uncovered, small and near."""
    count = int(term.args[1].value) if term.args[1:] else 1
    if things and not 0 < count <= len(things):
        raise Fault(f"the table has {len(things)} of {describe(term.args[0])}, not {count}. Decline, or ask.")

    def effort(thing: SceneObject) -> tuple[bool, bool, bool, float]:
        covered = any(covers(other, thing) for other in scene.values())
        return thing.id in taken, covered, "fruit" not in thing.kinds, _LEAST["nearest"](thing)

    return sorted(things, key=effort)[:count]


def _stacked(things: list[SceneObject]) -> list[SceneObject]:
    return [thing for thing in things if any(covers(thing, other) or covers(other, thing) for other in things)]


def _middle(things: list[SceneObject], group: Term, scene: Scene) -> list[SceneObject]:
    """The one inside a stack, or else the middle one along the way in which they spread most."""
    if inner := [t for t in things if any(covers(t, o) for o in things) and any(covers(o, t) for o in things)]:
        return _only(inner, group, scene)
    axis = max(range(2), key=lambda a: np.ptp([thing.position[a] for thing in things] or [0]))
    ordered = sorted(things, key=lambda thing: thing.position[axis])
    return _only(ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1], group, scene)


def _extreme(things: list[SceneObject], term: Term, scene: Scene) -> list[SceneObject]:
    if term.name == "bottommost":  # Of a stack; all that stands on the table is as low.
        things = _stacked(things) or [t for t in things if any(covers(o, t) for o in scene.values())] or things
    measure = _LEAST[_MOST.get(term.name, term.name)]
    if term.args[1:]:
        origin = select_one(term.args[1], scene)
        things = [thing for thing in things if thing != origin]
        measure = lambda thing: math.dist(thing.position[:2], origin.position[:2])  # noqa: E731
    if not things:
        return []
    best = (max if term.name in _MOST else min)(map(measure, things))
    return _only([thing for thing in things if math.isclose(measure(thing), best, rel_tol=1e-6)], term.args[0], scene)
