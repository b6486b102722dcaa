"""Puts the names of the objects that are really on the table in place of a plan's ids and classes."""

from collections import Counter
from collections.abc import Sequence

from premotor.core.faults import Fault
from premotor.core.scene import UNKNOWN, Scene, SceneObject, name_of
from premotor.language.constructs import construct_of
from premotor.language.selectors import Resolver, Selector
from premotor.language.terms import Term, quote

_CLASSES = ("type", "kind", "color", "described")
_SINGULAR_OR_COUNTED = ("all", "and", "the", "any", "by_size", "reversed", "half_of", "first", "nth", "second")
"""The selectors whose wording is true whether they name one object or several. So is that of a rank."""


def name_object(obj: SceneObject, scene: Scene) -> str:
    """Return the name in an object's id, with its colour if others of that name have another."""
    name = name_of(obj.id) or obj.type
    colors = {other.colors[:1] for other in scene.values() if name_of(other.id) == name}
    return f"{obj.colors[0]} {name}" if len(colors) > 1 and obj.colors else name


class Namer:
    """Rewrites terms as findings, whose form `wording` describes."""

    def __init__(self, resolver: Resolver) -> None:
        """Take the names from the resolver's table, which is the one before the plan."""
        self._resolver = resolver
        scene = resolver.scene
        self.names = {id_: name_object(obj, scene) for id_, obj in scene.items() if obj.type != UNKNOWN}
        self._counts = Counter(self.names.values())

    def name_ids(self, ids: Sequence[str]) -> Term:
        """Name objects in order. Several that share one name are counted."""
        names = [self.names.get(id_, UNKNOWN) for id_ in ids]
        if len(set(names)) > 1:
            return Term("and", tuple(self.name_ids([id_]) for id_ in ids))
        is_all = len(ids) >= self._counts[names[0]]
        if len(ids) == 1:
            return Term("the" if is_all else "certain", (quote(names[0]),))
        return Term("every" if is_all else "certain", (quote(names[0]), Term(str(len(ids)))))

    def rewrite(self, term: Term) -> Term:
        """Rewrite any term. Its ranks and relations stay, since they are what singled the objects out."""
        scene = self._resolver.scene
        if term.name in scene:
            return self.name_ids([term.name])
        if term.name == "and" and all(arg.name in scene for arg in term.args):
            return self.name_ids([arg.name for arg in term.args])
        if term.name == "named":
            return Term(term.name, (quote(term.args[0].text.removeprefix("my ")),))
        selector = construct_of(term)
        if not isinstance(selector, Selector):
            return Term(term.name, tuple(map(self.rewrite, term.args)))

        objects = self._select(term)
        if words := _class_words(term):
            name = quote(_name_class(*words, objects))
            return Term("every", (name, Term(str(len(objects))))) if len(objects) > 1 else Term("the", (name,))
        match rewritten := Term(term.name, tuple(map(self.rewrite, term.args))):
            case Term("the" | "any", (Term("the") as only,)):
                return only
            case Term("the", (Term("every" | "certain", (name, _)),)):  # One of them is clearly the likeliest.
                return Term("certain", (name,))
        is_only = len(objects) == 1 and term.name not in _SINGULAR_OR_COUNTED and selector.sort != "ONE"
        return Term("the", (rewritten,)) if is_only else rewritten

    def _select(self, term: Term) -> list[SceneObject]:
        try:
            return self._resolver.select(term)
        except Fault:  # It is in a branch that is not taken.
            return []


def _class_words(term: Term) -> tuple[str, str] | None:
    """Return the colour and the noun by which a selector names a class of objects. Either may be empty."""
    match term:
        case Term("color", (color,)):
            return color.text, ""
        case Term("color", (color, group)):
            inner = _class_words(group)
            return (f"{color.text} {inner[0]}".strip(), inner[1]) if inner else None
    return ("", term.args[0].text) if term.name in _CLASSES else None


def _name_class(color: str, noun: str, objects: Sequence[SceneObject]) -> str:
    """Name a class. If its objects are of one type, that is added wherever the plan's noun does not say it."""
    types = {obj.type for obj in objects}
    if len(types) == 1:
        (true,) = types
        if set(noun.split()) <= set(true.split()):
            noun = true
        elif not set(true.split()) <= set(noun.split()):
            noun = f"{noun} ({true})"
    return f"{color} {noun or 'object'}".strip()
