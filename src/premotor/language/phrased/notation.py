"""The embedded model's notation: a plan in prefix order, without brackets.

    put(leftmost(described("tin")), behind(the(described("cup")), 5 cm))
    put leftmost all tin, behind the cup, 5 cm

It needs fewer tokens than the written form, and is closer to the text on which the model was pretrained. Its rules are
derived from the constructs' written forms, so the model must be trained again to use a new construct.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from premotor.language.constructs import forms_by_sort
from premotor.language.forms import Form, Syntax
from premotor.language.grammar import FORMS, SELECTORS, WORDS
from premotor.language.terms import Plan, Term, read

OBJECTS = "OBJECTS"
"""The one sort that stands for all the sorts of selector."""
STATEMENT = "STATEMENT"
PHRASE = "PHRASE"
"""Words that are copied from the dialogue. `TEXT` is any words."""
END_OF_WORDS = ","
SEPARATOR = ";"
UNITS = {"mm": "mm", "cm": "cm", "m": "m", "inch": "in"}
"""The written unit for each of the notation's."""

_MAX_LIST_LENGTH = 8
_MAX_GOALS_IN_ONE = 4

_OWN_RULES = {
    OBJECTS: (
        ("the(described(PHRASE))", "the {}"),
        ("described(PHRASE)", "all {}"),
        ("all", "everything"),
        ("the(OBJECTS)", "only {}"),
        *(
            (f"and({', '.join([OBJECTS] * length)})", "list " + " and ".join(["{}"] * length))
            for length in range(_MAX_LIST_LENGTH, 1, -1)
        ),
    ),
    "GOAL": (
        ("swap(OBJECTS)", "swap both {}"),
        ("each(OBJECTS, PLACE, COUNT)", "each {} {} times {}"),
        ("each(OBJECTS, PLACE)", "each {} {}"),
        ("if(CONDITION, GOAL, GOAL)", "if {} {} else {}"),
        ("if(CONDITION, GOAL)", "if {} {}"),
        *(
            (f"do({', '.join(['GOAL'] * length)})", "do " + " and ".join(["{}"] * length))
            for length in range(_MAX_GOALS_IN_ONE, 1, -1)
        ),
    ),
    "PLACE": (
        ("between(OBJECTS)", "between both {}"),
        ("across(OBJECTS)", "across both {}"),
        ("region(PHRASE)", "region {}"),
    ),
    "QUERY": (("distance(OBJECTS)", "distance both {}"),),
    "TALK": (("say(distance(OBJECTS))", "say distance both {}"),),
}
"""The rules that are not derived. Those with "both" take one plural for two objects, which grounding spells out."""

_REPLACED = {"ID", "all", "the", "and", "if", "do", "each", "region"}
_NEEDING_A_TABLE = {"type", "color", "described", "named", "look", "second"}
"""Grounding writes these. `second` is `nth` with 2."""
_FREE_REPLIES = {"say(TEXT)", "ask(TEXT)", "decline(TEXT)", "decline(missing, TEXT)", "say(missing(TEXT))"}
_WITH_COORDINATES = {"at", "area", "move"}
"""In these a length may lack its unit. Anywhere else a bare number could be taken for a count."""

_ONE_PHRASE = re.compile(r"<([^<>]+)>")
_GROUP_PHRASE = re.compile(r"\[([^\[\]]+)\]")


@dataclass(frozen=True)
class Rule:
    """One way to write a term of some sort.

    Attributes:
        form: The term's pattern.
        symbols: The notation's words, with a sort's name for each of the pattern's holes.
    """

    form: Form
    symbols: tuple[str, ...]


@cache
def rules() -> dict[str, list[Rule]]:
    """Return the rules of each sort. Of those for one construct, the one with the most arguments is first."""
    derived = {sort: forms_by_sort()[sort] for sort in ("GOAL", "PRIMITIVE", "TALK", "PLACE", "RANK", "CONDITION")}
    derived[OBJECTS] = [form for sort in SELECTORS for form in forms_by_sort()[sort]]
    derived["QUERY"] = FORMS["QUERY"]
    table = {}
    for sort, forms in derived.items():
        own = [_own_rule(written, words) for written, words in _OWN_RULES.get(sort, ())]
        patterns = list(dict.fromkeys(_generalize(form.pattern) for form in forms if _is_derivable(form, sort)))
        patterns.sort(key=lambda pattern: -len(list(pattern.walk())))
        table[sort] = own + [_derive_rule(pattern, patterns) for pattern in patterns]
    table[STATEMENT] = table["GOAL"] + table["PRIMITIVE"] + table.pop("TALK")
    return table


def _own_rule(written: str, words: str) -> Rule:
    form = Form.from_syntax(Syntax(written))
    holes = iter(form.holes)
    return Rule(form, tuple(next(holes) if word == "{}" else word for word in words.split()))


def _is_derivable(form: Form, sort: str) -> bool:
    pattern = form.pattern
    if pattern.name in _REPLACED | _NEEDING_A_TABLE or str(pattern) in _FREE_REPLIES:
        return False
    return sort != OBJECTS or not any(arg.args for arg in pattern.args)  # A special case of another form.


def _generalize(pattern: Term, parent: str = "") -> Term:
    if pattern.name in SELECTORS:
        return Term(OBJECTS)
    if pattern.name == "LENGTH" and parent in _WITH_COORDINATES:
        return Term("COORDINATE")
    return Term(pattern.name, tuple(_generalize(arg, pattern.name) for arg in pattern.args))


def _derive_rule(pattern: Term, siblings: list[Term]) -> Rule:
    """Spell a pattern's names in prefix order. "With" comes before an optional argument that is objects or a place."""
    required = min(len(sibling.args) for sibling in siblings if sibling.name == pattern.name)
    symbols = pattern.name.split("_")
    for index, arg in enumerate(pattern.args):
        if index >= required and arg.name in (OBJECTS, "PLACE"):
            symbols.append("with")
        for term in arg.walk():
            symbols += term.name.split("_")
    return Rule(Form(pattern, None), tuple(symbols))


def read_phrased(source: str) -> Plan:
    """Parse a written plan in which `<words>` is the one object that the words mean, and `[words]` all that they fit.

    Raises:
        ReplyError: If its brackets or separators are wrong.
    """
    source = _GROUP_PHRASE.sub(r'described("\1")', source)
    return read(_ONE_PHRASE.sub(r'the(described("\1"))', source))


def to_notation(plan: Plan) -> str:
    """Write a phrased plan in the notation.

    Raises:
        ValueError: If part of it has no notation. The message names that part.
    """
    text = f" {SEPARATOR} ".join(" ".join(spell(statement, STATEMENT)) for statement in plan)
    return text.replace(f" {END_OF_WORDS}", END_OF_WORDS).replace(f" {SEPARATOR}", SEPARATOR)


def spell(term: Term, sort: str) -> list[str]:
    """Return the notation's words for a term of some sort, or raise `ValueError`."""
    if sort not in rules():
        return _spell_leaf(term, sort)
    error = ValueError(f"{term} is no {sort.lower()} of the notation")
    for rule in rules()[sort]:
        if rule.form.pattern.name == term.name and (parts := rule.form.split(term)) is not None:
            try:
                return list(_fill(rule, iter(parts)))
            except ValueError as inner:
                error = inner
    raise error


def _fill(rule: Rule, parts: Iterator[Term]) -> Iterator[str]:
    for symbol in rule.symbols:
        yield from spell(next(parts), symbol) if symbol.isupper() else [symbol]


def _spell_leaf(term: Term, sort: str) -> list[str]:
    if sort in (PHRASE, "TEXT") and term.is_text:
        return [*term.text.split(), END_OF_WORDS]
    if term.name in WORDS.get(sort, ()) and not term.args:
        return [term.name]
    if term.is_number and sort in ("LENGTH", "COORDINATE", "NUMBER", "COUNT"):
        number, *unit = term.name.removeprefix("+").replace(" in", " inch").split()
        if sort == "COORDINATE" or bool(unit) == (sort == "LENGTH"):
            return [number, *unit]
    raise ValueError(f"{term} is no {sort.lower()}")
