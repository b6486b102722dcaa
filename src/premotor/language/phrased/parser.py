"""Parses the notation word by word, so that a decoder can rule out whatever cannot follow."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from premotor.language.grammar import WORDS
from premotor.language.phrased.notation import END_OF_WORDS, PHRASE, SEPARATOR, STATEMENT, UNITS, Rule, rules
from premotor.language.terms import Plan, Term, quote

MAX_WORDS = 12
"""The most words in a phrase or a text."""

_NUMBER = re.compile(r"-?\d{1,4}(\.\d{1,4})?")
_NUMBER_PREFIX = re.compile(r"-?(\d{1,4}(\.\d{0,4})?)?")
_TEXT_WORD = re.compile(r"[a-z0-9'-]{1,24}")
_MARK = re.compile(f"([{END_OF_WORDS}{SEPARATOR}])")

_NUMERIC_SORTS = ("LENGTH", "COORDINATE", "NUMBER", "COUNT")
_UNIT, _OPTIONAL_UNIT, _MORE_STATEMENTS = "UNIT", "OPTIONAL UNIT", "MORE STATEMENTS"
_MORE_WORDS = {PHRASE: "MORE PHRASE", "TEXT": "MORE TEXT"}


class _State(NamedTuple):
    """One reading of the words so far.

    Attributes:
        pending: The symbols that must follow, the next one first.
        derivation: The rules and the finished leaves, in prefix order.
    """

    pending: tuple[str, ...]
    derivation: tuple[Rule | Term, ...]


def split_words(text: str) -> list[str]:
    """Split text in the notation into its words and marks."""
    return _MARK.sub(r" \1 ", text).split()


class NotationParser:
    """Reads replies to one dialogue. Where the notation is ambiguous, an optional argument goes to the innermost call.

    Args:
        vocabulary: The words that a phrase may use, which are those of the dialogue.
    """

    def __init__(self, vocabulary: Collection[str]) -> None:
        self._vocabulary = frozenset(vocabulary)
        self._states: dict[tuple[str, ...], list[_State]] = {(): [_State((STATEMENT, _MORE_STATEMENTS), ())]}

    def plan(self, text: str) -> Plan | None:
        """Return the plan that a text is, or None if it is not a whole one."""
        for state in self._states_after(tuple(split_words(text))):
            if set(state.pending) <= {_OPTIONAL_UNIT, _MORE_STATEMENTS}:
                steps = iter(state.derivation)
                return tuple(_build(step, steps) for step in steps)
        return None

    def is_complete(self, text: str) -> bool:
        """Tell whether a text is a whole reply."""
        return self.plan(text) is not None

    def allows(self, text: str) -> bool:
        """Tell whether some reply starts with a text, whose last word may be unfinished."""
        words = split_words(text)
        if not words or text.endswith((" ", END_OF_WORDS, SEPARATOR)):
            return bool(self._states_after(tuple(words)))
        return any(self._may_start(state.pending, words[-1]) for state in self._states_after(tuple(words[:-1])))

    def _states_after(self, words: tuple[str, ...]) -> list[_State]:
        if words not in self._states:
            first_by_pending: dict[tuple[str, ...], _State] = {}
            for state in self._states_after(words[:-1]):
                for successor in self._advance(state, words[-1]):
                    first_by_pending.setdefault(successor.pending, successor)
            self._states[words] = list(first_by_pending.values())
        return self._states[words]

    def _advance(self, state: _State, word: str) -> Iterator[_State]:
        """Yield the readings that go on with a word."""
        symbol, rest, done = state.pending[0], state.pending[1:], state.derivation
        if symbol in rules():
            for rule in _rules_by_first_word(symbol).get(word, ()):
                yield _State(rule.symbols[1:] + rest, (*done, rule))
        elif symbol in _MORE_WORDS:
            if self._is_word_of(symbol, word):
                yield _State((_MORE_WORDS[symbol], *rest), (*done, quote(word)))
        elif symbol in _MORE_WORDS.values():
            words = done[-1]
            assert isinstance(words, Term)
            if word == END_OF_WORDS:
                yield _State(rest, done)
            elif self._is_word_of(symbol, word) and len(words.text.split()) < MAX_WORDS:
                yield _State(state.pending, (*done[:-1], quote(f"{words.text} {word}")))
        elif symbol in _NUMERIC_SORTS:
            if _NUMBER.fullmatch(word) and (symbol != "COUNT" or (word.isdecimal() and int(word) > 0)):
                unit = {"LENGTH": (_UNIT,), "COORDINATE": (_OPTIONAL_UNIT,)}.get(symbol, ())
                yield _State(unit + rest, (*done, Term(word)))
        elif symbol in (_UNIT, _OPTIONAL_UNIT):
            if word in UNITS:
                yield _State(rest, (*done[:-1], Term(f"{done[-1]} {UNITS[word]}")))
            elif symbol == _OPTIONAL_UNIT:
                yield from self._advance(_State(rest, done), word)
        elif symbol == _MORE_STATEMENTS:
            if word == SEPARATOR:
                yield _State((STATEMENT, _MORE_STATEMENTS), done)
        elif word in WORDS.get(symbol, ()):
            yield _State(rest, (*done, Term(word)))
        elif word == symbol:
            yield _State(rest, done)

    def _is_word_of(self, symbol: str, word: str) -> bool:
        return word in self._vocabulary or (symbol.endswith("TEXT") and bool(_TEXT_WORD.fullmatch(word)))

    def _may_start(self, pending: tuple[str, ...], prefix: str) -> bool:
        """Tell whether a word that may come next starts with `prefix`."""
        symbol = pending[0]
        if symbol in _NUMERIC_SORTS:
            return bool(_NUMBER_PREFIX.fullmatch(prefix))
        if symbol == _OPTIONAL_UNIT and self._may_start(pending[1:], prefix):
            return True
        if symbol.endswith("TEXT") and _TEXT_WORD.fullmatch(prefix):
            return True
        words: Collection[str]
        if symbol.endswith((PHRASE, "TEXT")):
            words = self._vocabulary
        elif symbol in rules():
            words = _rules_by_first_word(symbol)
        elif symbol in (_UNIT, _OPTIONAL_UNIT):
            words = UNITS
        else:
            words = () if symbol == _MORE_STATEMENTS else WORDS.get(symbol, (symbol,))
        return any(word.startswith(prefix) for word in words)


@cache
def _rules_by_first_word(sort: str) -> dict[str, list[Rule]]:
    """Index a sort's rules. The shortest is first, so an outer call leaves an optional argument to an inner one."""
    index: dict[str, list[Rule]] = {}
    for rule in sorted(rules()[sort], key=lambda rule: len(rule.symbols)):
        index.setdefault(rule.symbols[0], []).append(rule)
    return index


def _build(step: Rule | Term, later_steps: Iterator[Rule | Term]) -> Term:
    """Build the term that starts at a step of a derivation, and consume its other steps."""
    if isinstance(step, Term):
        return step
    return step.form.fill(tuple(_build(next(later_steps), later_steps) for _ in step.form.holes))
