"""The spoken form of the plan language: print it, parse it, and tell whether a prefix can still become a reply."""

import re
from collections.abc import Iterator
from functools import cache

from premotor.core.scene import name_of
from premotor.language.grammar import FORMS, STARTS, STATEMENTS, Form, Grammar
from premotor.language.terms import Plan, Term, quote

MAX_STEPS = 12
MAX_TEXT_WORDS = 5

_UNITS = {"mm": "mm", "cm": "cm", "m": "m", "inch": "in"}
_NUMBER = re.compile(r"-?\d{1,4}(\.\d{1,4})?")
_NUMBER_START = re.compile(r"-?(\d{1,4}(\.\d{0,4})?)?")
_TEXT = re.compile(r"[a-z0-9'-]{1,24}")

_Parses = list[tuple[Term, int]]


def spelt(name: str) -> str:
    """As the embedded model writes it. It has learnt to answer "grey" with "gray", even in an object's name."""
    return re.sub(r"\bgrey\b", "gray", name)


def speak(plan: Plan, grammar: Grammar) -> str:
    """The plan in spoken form. A statement that has none stays as it is written."""
    return " then ".join(next(filter(None, (speak_as(s, sort, grammar) for sort in STATEMENTS)), str(s)) for s in plan)


def speak_as(term: Term, sort: str, grammar: Grammar) -> str | None:
    """A term of some sort in spoken form, if it has one."""
    if sort in ("LENGTH", "NUMBER"):
        return term.name.replace(" in", " inch") if term.is_number else None
    if sort == "TEXT":
        return term.text if term.is_text else None
    if sort == "ID" and term.name in grammar.ids and grammar.names[name_of(term.name)] == 1:
        return spelt(name_of(term.name))
    if (words := grammar.words(sort)) is not None:
        return spelt(term.text) if term.name in words and not term.args else None
    for form in FORMS[sort]:
        if form.spoken and (parts := form.split(term)) is not None:
            spoken = [speak_as(part, hole, grammar) for part, hole in zip(parts, form.holes, strict=True)]
            if all(spoken):
                return form.spoken.format(*spoken)
    return None


@cache
def _script(form: Form) -> tuple[str | int, ...]:
    """A form's spoken words, with the index of the hole wherever one stands."""
    indices = (str(index) for index in range(len(form.holes)))
    words = (form.spoken or "").split()
    return tuple(int(word[1:-1] or next(indices)) if word[0] == "{" else word for word in words)


class _Chart:
    """All parses of some whole words. `wanted` collects the words or patterns that could come next."""

    def __init__(self, words: tuple[str, ...], grammar: Grammar) -> None:
        self.words, self.grammar = words, grammar
        self.wanted: set[str | re.Pattern[str]] = set()
        self._known: dict[tuple[str, int], _Parses] = {}
        complete = [plan for plan, end in self._plans(0, STARTS[grammar.start], MAX_STEPS) if end == len(words)]
        self.plan = complete[0] if complete else None

    def _plans(self, at: int, sorts: tuple[str, ...], steps: int) -> Iterator[tuple[Plan, int]]:
        for sort in sorts:
            for term, end in self._parse(sort, at):
                yield (term,), end
                if sort in ("GOAL", "PRIMITIVE") and steps > 1 and self._has("then", end):
                    yield from (((term, *rest), last) for rest, last in self._plans(end + 1, (sort,), steps - 1))

    def _has(self, phrase: str, at: int) -> bool:
        for index, word in enumerate(phrase.split(), at):
            if index == len(self.words):
                self.wanted.add(word)
            if self.words[index : index + 1] != (word,):
                return False
        return True

    def _matches(self, pattern: re.Pattern[str], at: int) -> bool:
        if at == len(self.words):
            self.wanted.add(pattern)
        return at < len(self.words) and bool(pattern.fullmatch(self.words[at]))

    def _parse(self, sort: str, at: int) -> _Parses:
        if (sort, at) not in self._known:
            first_by_end: dict[int, Term] = {}
            for term, end in self._options(sort, at):
                first_by_end.setdefault(end, term)
            self._known[sort, at] = [(term, end) for end, term in first_by_end.items()]
        return self._known[sort, at]

    def _options(self, sort: str, at: int) -> Iterator[tuple[Term, int]]:
        if sort in ("NUMBER", "LENGTH"):
            if self._matches(_NUMBER, at):
                yield Term(self.words[at]), at + 1
                for spoken, unit in _UNITS.items():
                    if sort == "LENGTH" and self._has(spoken, at + 1):
                        yield Term(f"{self.words[at]} {unit}"), at + 2
        elif sort == "TEXT":
            end = at
            while end < at + MAX_TEXT_WORDS and self._matches(_TEXT, end):
                end += 1
                yield quote(" ".join(self.words[at:end])), end
        elif (words := self.grammar.words(sort)) is not None:
            for word in words:
                alone = sort == "ID" and self.grammar.names[name_of(word)] == 1
                for phrase in (Term(word).text, name_of(word)) if alone else (Term(word).text,):
                    if self._has(spelt(phrase), at):
                        yield Term(word), at + len(phrase.split())
        else:
            for form in FORMS[sort]:
                if form.spoken:
                    yield from self._follow(form, 0, at, {})

    def _follow(self, form: Form, step: int, at: int, found: dict[int, Term]) -> Iterator[tuple[Term, int]]:
        script = _script(form)
        if step == len(script):
            yield form.fill(tuple(found[index] for index in range(len(found)))), at
        elif isinstance(part := script[step], int):
            for term, end in self._parse(form.holes[part], at):
                yield from self._follow(form, step + 1, end, {**found, part: term})
        elif self._has(part, at):
            yield from self._follow(form, step + 1, at + 1, found)


class Listener:
    """Follows a spoken reply as it is decoded."""

    def __init__(self, grammar: Grammar) -> None:
        self._chart = cache(lambda words: _Chart(words, grammar))

    def plan(self, text: str) -> Plan | None:
        """The reply that `text` is, if it is a whole one."""
        return self._chart(tuple(text.split())).plan

    def allows(self, text: str) -> bool:
        """Whether some reply starts with `text`, whose last word may be unfinished."""
        *words, last = text.removeprefix(" ").split(" ")
        return any(_starts(wanted, last) for wanted in self._chart(tuple(words)).wanted)


def _starts(wanted: str | re.Pattern[str], start: str) -> bool:
    if isinstance(wanted, str):
        return wanted.startswith(start)
    return not start or bool((_NUMBER_START if wanted is _NUMBER else wanted).fullmatch(start))
