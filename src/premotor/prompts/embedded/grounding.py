"""Ties a phrased plan to the table: each phrase becomes a selector, a remembered name, or what "it" stands for."""

from collections.abc import Iterator, Sequence, Set
from contextlib import suppress

from premotor.core.faults import Fault
from premotor.core.names import name_words, standard_name
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import SceneObject, name_of
from premotor.language.constructs import construct_of
from premotor.language.memory import EntryKind, active_memory
from premotor.language.selectors import All, Rank, Resolver, Selector
from premotor.language.selectors.base import SeveralFit
from premotor.language.selectors.sets import select_by_id
from premotor.language.terms import Plan, Term, quote
from premotor.prompts.embedded.names import PhraseMatcher

_PRONOUNS = {"it", "them", "they", "this", "that", "these", "those", "same"}
_WORDS_FOR_OTHER = {"other", "others", "another", "different", "remaining", "next"}
_EMPTY_NOUNS = {"one", "ones"}
_TAKING_A_PAIR = {"swap", "between", "across", "distance"}
_WORDS_FOR_ROBOT = {"robot", "robot's", "base", "arm", "you", "your", "me"}
_PLACES_IN_A_REGION = {"in", "on", "near"}
_PLACES_AT_ANOTHER_OBJECT = {"in", "on", "near", "left_of", "right_of", "in_front_of", "behind"}


class Grounder:
    """Grounds the phrased plans of one request.

    Attributes:
        phrases: The person's words for each selector that names nothing, by which it can be looked for.
    """

    def __init__(self, resolver: Resolver, matcher: PhraseMatcher, earlier: Sequence[Plan], said: Set[str]) -> None:
        """Prepare for a table and a dialogue.

        Args:
            resolver: Holds the table and its history.
            matcher: Matches phrases against that table.
            earlier: The planner's earlier replies on the thread, the latest first. Pronouns refer to them.
            said: The words of this request. A phrase with none of them is copied from the request before.
        """
        self._said = said
        self._offered = [plan[0].args[1] for plan in earlier if _asks_which(plan)]
        self._resolver = resolver
        self._matcher = matcher
        self._earlier = [plan for plan in earlier if not _asks_which(plan)]
        self.phrases: dict[Term, str] = {}

    def ground(self, plan: Plan) -> Plan:
        """Return the plan with no phrases. A phrase that fits no object or several is left for the resolver to report.

        Raises:
            SeveralFit: If one plural stands for two objects, and does not fit exactly two.
        """
        first_pass = tuple(self._ground(statement, named=None) for statement in plan)
        named = self._objects_named(first_pass)
        grounded: list[Term] = []
        for statement in (self._ground(statement, named) for statement in plan):
            if not (grounded and _is_same_swap(grounded[-1], statement)):  # "And vice versa" does not undo a swap.
                grounded.append(statement)
        return tuple(grounded)

    def _ground(self, term: Term, named: list[SceneObject] | None) -> Term:
        """`named` are the objects that the rest of the plan names. While it is None, "the other" is left as it is."""
        match term:
            case Term("the", (Term("described", (words,)),)):
                return self._ground_one(words.text, named)
            case Term("described", (words,)):
                return self._ground_phrase(words.text, named, is_single=False)
            case Term(place, (Term("the", (Term("described", (words,)),)),)) if place in _PLACES_IN_A_REGION:
                if _is_remembered(EntryKind.REGION, words.text):
                    return Term("region", (words,))
            case Term("nearest" | "farthest", (group, Term("the", (Term("described", (words,)),)))):
                if set(words.text.split()) <= _WORDS_FOR_ROBOT:  # These ranks count from the robot anyway.
                    return self._ground(Term(term.name, (group,)), named)
            case Term("forget", (words,)) if words.is_text:
                return Term("forget", (quote(_entry_called(words.text)),))
        args = tuple(self._ground(arg, named) for arg in term.args)
        if term.name in _TAKING_A_PAIR and len(args) == 1 and named is not None:
            args = self._split_pair(args[0])
        if args and isinstance(construct_of(term), Rank):
            args = self._limit_to_offered(args[0]), *args[1:]
        if term.name == "any" and len(args) == 1 and (asked := self._asked_about(args[0])):
            return asked
        if term.name == "in_tower" and len(args) == 2 and not args[1].is_number:
            args = args[0], self._any_member(*args)
        if term.name == "that" and args[1].name == "in" and self._is_solid(args[1].args[0]):
            args = args[0], Term("on", args[1].args)  # "Out of the rack", where the camera sees no hollow.
        if term.name == "that":
            args = args[0], self._narrow_source(*args)
        if term.name == "put" and args[1].name in _PLACES_AT_ANOTHER_OBJECT:
            args = args[0], self._narrow_landmark(*args[:2]), *args[2:]
        return Term(term.name, args)

    def _narrow_landmark(self, objects: Term, place: Term) -> Term:
        """In "put the left can behind the can", the second is the other can: nothing is placed beside itself."""
        match place.args:
            case (Term("the", (group,)), *rest):
                candidates, moved = self._select(group), self._select(objects)
                if len(candidates) > len(others := [obj for obj in candidates if obj not in moved]) == 1:
                    return Term(place.name, (select_by_id(others), *rest))
        return place

    def _narrow_source(self, objects: Term, place: Term) -> Term:
        """In "take the apple out of the bowl", the bowl is the one that has the apple."""
        match place:
            case Term("in" | "on", (Term("the", (supports,)),)):
                if len(holders := self._select(Term("holding", (supports, objects)))) == 1:
                    return Term(place.name, (select_by_id(holders),))
        return place

    def _ground_one(self, text: str, named: list[SceneObject] | None) -> Term:
        group = self._ground_phrase(text, named, is_single=True)
        objects = self._select(group)
        return select_by_id(objects) if len(objects) == 1 else Term("the", (group,))

    def _ground_phrase(self, text: str, named: list[SceneObject] | None, is_single: bool) -> Term:
        if _is_remembered(EntryKind.OBJECT, text):
            return Term("named", (quote(text),))
        words = [word for word in text.split() if word not in _PRONOUNS | _WORDS_FOR_OTHER]
        is_bare = set(words) <= _EMPTY_NOUNS
        if not _WORDS_FOR_OTHER.isdisjoint(text.split()):
            if named is None:
                return Term("described", (quote(text),))
            return self._ground_other("" if is_bare else " ".join(words), named)
        if is_bare:
            subjects = self._earlier_subjects(is_single) if _PRONOUNS.intersection(text.split()) else []
            return select_by_id(subjects) if subjects else All().term
        group = self._matcher.match(" ".join(words), is_single)
        if not (objects := self._select(group)):
            self.phrases[group] = " ".join(word for word in words if word != "my")
        elif is_single and len(objects) > 1:
            group = self._prefer_mentioned(objects, text.split(), named or []) or group
        return group

    def _prefer_mentioned(self, objects: list[SceneObject], words: list[str], named: list[SceneObject]) -> Term | None:
        """Take "that can" for the one just spoken of, and "the blue one" for an object of a type just spoken of."""
        subjects = self._earlier_subjects(is_single=False)
        if words[-1] in _EMPTY_NOUNS:
            groups = [[obj for obj in objects if obj.type in {one.type for one in ones}] for ones in (named, subjects)]
        else:
            is_known = "that" in words or self._said.isdisjoint(words)
            groups = [[obj for obj in objects if is_known and obj in subjects]]
        return next((select_by_id(group) for group in groups if group), None)

    def _ground_other(self, noun: str, named: list[SceneObject]) -> Term:
        """Leave out what this plan names by other words, or else what the latest reply named."""
        before = next(filter(None, map(self._objects_named, self._earlier)), [])
        if noun:
            whole = self._ground_phrase(noun, named, is_single=False)
            groups = [self._select(whole)]
        else:
            whole, scene = All().term, self._resolver.scene.values()
            models = [*self._earlier_subjects(is_single=True), *before, *named]
            groups = [[obj for obj in scene if name_of(obj.id) == name_of(model.id)] for model in models]
            groups += [[obj for obj in scene if obj.type == model.type] for model in models]
        for group in groups:
            for used in ([*named, *before], named, before):
                if 0 < len(others := [obj for obj in group if obj not in used]) < len(group):
                    return select_by_id(others)
        return whole

    def _earlier_subjects(self, is_single: bool) -> list[SceneObject]:
        """Return the objects that the latest reply with any was about: those of its last statement, or of all."""
        for plan in self._earlier:
            subjects = []
            for statement in (term for call in plan for term in _simple_statements(call) if term.name != "keep"):
                selections = list(map(self._select, _outermost_selectors(statement)))
                subjects.append(
                    [obj for objects in selections[: 2 if statement.name == "swap" else 1] for obj in objects]
                )
            if subjects := list(filter(None, subjects)):
                return subjects[-1] if is_single else list(dict.fromkeys(obj for part in subjects for obj in part))
        return []

    def _objects_named(self, plan: Plan) -> list[SceneObject]:
        return [obj for statement in plan for term in _outermost_selectors(statement) for obj in self._select(term)]

    def _limit_to_offered(self, group: Term) -> Term:
        """After "which red block?", "the left one" is the left one of those, and not of all the blocks."""
        objects = set(self._select(group))
        return next((offered for offered in self._offered if set() < set(self._select(offered)) < objects), group)

    def _asked_about(self, group: Term) -> Term | None:
        """After "where should I put the apple?", the model's "any food" is that apple."""
        for statement in (plan[0] for plan in self._earlier if plan[0].name == "ask"):
            if statement.args[0].name == "where" and statement.args[1].name == "any":
                objects = self._select(statement.args[1])
                return select_by_id(objects) if len(objects) == 1 and objects[0] in self._select(group) else None
        return None

    def _any_member(self, objects: Term, member: Term) -> Term:
        """All the blocks of "the left tower" are equally far left, and any of them will do to name it."""
        try:
            self._resolver.select(member)
        except SeveralFit as fault:
            first = Term(fault.objects[0])
            if set(fault.objects) <= {obj.id for obj in self._select(Term("in_tower", (objects, first)))}:
                return first
        return member

    def _split_pair(self, group: Term) -> tuple[Term, ...]:
        objects = self._resolver.select_some(group)
        if len(objects) != 2:
            raise SeveralFit(group, [obj.id for obj in objects], brief="several")
        return tuple(Term(obj.id) for obj in objects)

    def _is_solid(self, selector: Term) -> bool:
        objects = self._select(selector)
        return len(objects) == 1 and type_of(objects[0]).floor is None

    def _select(self, selector: Term) -> list[SceneObject]:
        with suppress(Fault):
            return self._resolver.select(selector)
        return []


def _is_same_swap(first: Term, second: Term) -> bool:
    return first.name == second.name == "swap" and set(first.args) == set(second.args)


def _asks_which(plan: Plan) -> bool:
    return plan[0].name == "ask" and plan[0].args[0].name == "which"


def _simple_statements(statement: Term) -> Iterator[Term]:
    if statement.name in ("do", "then", "if"):
        for part in statement.args[statement.name == "if" :]:
            yield from _simple_statements(part)
    else:
        yield statement


def _outermost_selectors(term: Term) -> Iterator[Term]:
    """Yield the selectors in a statement, but not those inside them. An id ends in its number."""
    for arg in term.args:
        is_id = not (arg.args or arg.is_text) and "_" in arg.name and arg.name[-1].isdecimal()
        if is_id or isinstance(construct_of(arg), Selector):
            yield arg
        else:
            yield from _outermost_selectors(arg)


def _is_remembered(kind: EntryKind, text: str) -> bool:
    return any(entry.name == standard_name(text) for entry in active_memory().of_kind(kind))


def _entry_called(text: str) -> str:
    """Return the name of the one stored entry that has these words, such as "place of apple" for "apples"."""
    words = {word.removesuffix("s") for word in name_words(text)}
    names = [entry.name for entry in active_memory().stored]
    fitting = [name for name in names if words <= {word.removesuffix("s") for word in name.split()}]
    return fitting[0] if len(fitting) == 1 else text
