"""The spoken form of the plan language, which adapters of format 1 write: print it, and parse it or a prefix of it."""

import re
from collections.abc import Iterator
from functools import cache

from premotor.core.scene import name_of
from premotor.language.forms import Form
from premotor.language.grammar import FORMS, STARTS, STATEMENTS, Grammar
from premotor.language.terms import Plan, Term, quote

MAX_STEPS = 12
"""The most statements in a spoken plan."""
MAX_TEXT_WORDS = 5
"""The most words in a spoken text, such as the name in "look for toy car"."""

_UNITS = {"mm": "mm", "cm": "cm", "m": "m", "inch": "in"}
"""The written unit for each spoken one."""
_NUMBER = re.compile(r"-?\d{1,4}(\.\d{1,4})?")
_NUMBER_PREFIX = re.compile(r"-?(\d{1,4}(\.\d{0,4})?)?")
_TEXT_WORD = re.compile(r"[a-z0-9'-]{1,24}")

_Parse = tuple[Term, int]
"""A term, and the index of the first word after it."""
_Expected = str | re.Pattern[str]
"""A word that may come next, or the pattern of one."""


def respell(name: str) -> str:
    """Spell a name as the embedded model does. It has learnt to answer "grey" with "gray", even in a name."""
    return re.sub(r"\bgrey\b", "gray", name)


def speak(plan: Plan, grammar: Grammar) -> str:
    """Return a plan's spoken form. A statement that has none stays as it is written."""
    return " then ".join(_speak_statement(statement, grammar) for statement in plan)


def _speak_statement(statement: Term, grammar: Grammar) -> str:
    for sort in STATEMENTS:
        if spoken := speak_as(statement, sort, grammar):
            return spoken
    return str(statement)


def speak_as(term: Term, sort: str, grammar: Grammar) -> str | None:
    """Return the spoken form of a term as one of some sort, or None if it has none."""
    if sort in ("LENGTH", "NUMBER"):
        return term.name.replace(" in", " inch") if term.is_number else None
    if sort == "TEXT":
        return term.text if term.is_text else None
    if sort == "ID" and term.name in grammar.ids and _has_unique_name(term.name, grammar):
        return respell(name_of(term.name))
    if (words := grammar.words(sort)) is not None:
        return respell(term.text) if term.name in words and not term.args else None
    for form in FORMS[sort]:
        if form.spoken and (parts := form.split(term)) is not None:
            spoken = [speak_as(part, hole, grammar) for part, hole in zip(parts, form.holes, strict=True)]
            if all(spoken):
                return form.spoken.format(*spoken)
    return None


def _has_unique_name(id_: str, grammar: Grammar) -> bool:
    """Tell whether no other object has this one's name, so that it is spoken without its number."""
    return grammar.names[name_of(id_)] == 1


@cache
def _template(form: Form) -> tuple[str | int, ...]:
    """Return a form's spoken words, with the index of the hole wherever one stands."""
    template: list[str | int] = []
    unnumbered = iter(range(len(form.holes)))
    for word in (form.spoken or "").split():
        if word == "{}":
            template.append(next(unnumbered))
        else:
            template.append(int(word[1:-1]) if word.startswith("{") else word)
    return tuple(template)


class _Chart:
    """A memoizing top-down parse of some whole words.

    Attributes:
        plan: The first reply that uses all the words, or None if they are not a whole reply.
        expected: All that could come after the last word.
    """

    def __init__(self, words: tuple[str, ...], grammar: Grammar) -> None:
        self.words, self.grammar = words, grammar
        self.expected: set[_Expected] = set()
        self._parses: dict[tuple[str, int], list[_Parse]] = {}
        # Every parse is tried, even after the first whole one, since each adds to `expected`.
        whole = [plan for plan, end in self._parse_plan(0, STARTS[grammar.start], MAX_STEPS) if end == len(words)]
        self.plan = whole[0] if whole else None

    def _parse_plan(self, start: int, sorts: tuple[str, ...], max_steps: int) -> Iterator[tuple[Plan, int]]:
        """Yield each plan that starts at a word, and its end. Only goals, or only primitives, may form a chain."""
        for sort in sorts:
            for statement, end in self._parse(sort, start):
                yield (statement,), end
                if sort in ("GOAL", "PRIMITIVE") and max_steps > 1 and self._has_phrase("then", end):
                    for rest, rest_end in self._parse_plan(end + 1, (sort,), max_steps - 1):
                        yield (statement, *rest), rest_end

    def _has_phrase(self, phrase: str, start: int) -> bool:
        """Tell whether a phrase starts at a word. If the words run out within it, its next word is expected."""
        for index, word in enumerate(phrase.split(), start):
            if index == len(self.words):
                self.expected.add(word)
            if self.words[index : index + 1] != (word,):
                return False
        return True

    def _has_match(self, pattern: re.Pattern[str], index: int) -> bool:
        """Tell whether a word fits a pattern. If the words have run out, the pattern is expected."""
        if index == len(self.words):
            self.expected.add(pattern)
        return index < len(self.words) and bool(pattern.fullmatch(self.words[index]))

    def _parse(self, sort: str, start: int) -> list[_Parse]:
        """Return the terms of a sort that start at a word. Of those that end at the same word, the first wins."""
        if (sort, start) not in self._parses:
            first_by_end: dict[int, Term] = {}
            for term, end in self._parse_all(sort, start):
                first_by_end.setdefault(end, term)
            self._parses[sort, start] = [(term, end) for end, term in first_by_end.items()]
        return self._parses[sort, start]

    def _parse_all(self, sort: str, start: int) -> Iterator[_Parse]:
        if sort in ("NUMBER", "LENGTH"):
            yield from self._parse_number(start, may_have_unit=sort == "LENGTH")
        elif sort == "TEXT":
            yield from self._parse_text(start)
        elif (words := self.grammar.words(sort)) is not None:
            yield from self._parse_word(words, start, is_id=sort == "ID")
        else:
            for form in FORMS[sort]:
                if form.spoken:
                    yield from self._parse_form(form, 0, start, {})

    def _parse_number(self, start: int, may_have_unit: bool) -> Iterator[_Parse]:
        if not self._has_match(_NUMBER, start):
            return
        yield Term(self.words[start]), start + 1
        for spoken, written in _UNITS.items():
            if may_have_unit and self._has_phrase(spoken, start + 1):
                yield Term(f"{self.words[start]} {written}"), start + 2

    def _parse_text(self, start: int) -> Iterator[_Parse]:
        end = start
        while end < start + MAX_TEXT_WORDS and self._has_match(_TEXT_WORD, end):
            end += 1
            yield quote(" ".join(self.words[start:end])), end

    def _parse_word(self, words: tuple[str, ...], start: int, is_id: bool) -> Iterator[_Parse]:
        for word in words:
            phrases = [Term(word).text]
            if is_id and _has_unique_name(word, self.grammar):
                phrases.append(name_of(word))
            for phrase in phrases:
                if self._has_phrase(respell(phrase), start):
                    yield Term(word), start + len(phrase.split())

    def _parse_form(self, form: Form, position: int, start: int, values: dict[int, Term]) -> Iterator[_Parse]:
        """Match a form's template from `position` on. `values` holds the terms of the holes before that, by index."""
        template = _template(form)
        if position == len(template):
            yield form.fill(tuple(values[hole] for hole in range(len(values)))), start
        elif isinstance(part := template[position], int):
            for term, end in self._parse(form.holes[part], start):
                yield from self._parse_form(form, position + 1, end, {**values, part: term})
        elif self._has_phrase(part, start):
            yield from self._parse_form(form, position + 1, start + 1, values)


class PrefixParser:
    """Parses a spoken reply while it is being decoded, so that the decoder can rule out what cannot follow."""

    def __init__(self, grammar: Grammar) -> None:
        self._chart = cache(lambda words: _Chart(words, grammar))

    def plan(self, text: str) -> Plan | None:
        """Return the reply that a text is, or None if it is not a whole one."""
        return self._chart(tuple(text.split())).plan

    def is_complete(self, text: str) -> bool:
        """Tell whether a text is a whole reply."""
        return self.plan(text) is not None

    def allows(self, text: str) -> bool:
        """Tell whether some reply starts with a text, whose last word may be unfinished."""
        *words, last = text.removeprefix(" ").split(" ")
        return any(_can_become(last, expected) for expected in self._chart(tuple(words)).expected)


def _can_become(prefix: str, expected: _Expected) -> bool:
    if isinstance(expected, str):
        return expected.startswith(prefix)
    prefix_pattern = _NUMBER_PREFIX if expected is _NUMBER else expected
    return not prefix or bool(prefix_pattern.fullmatch(prefix))
