"""Draws examples of requests and dialogues, by combining and varying the lines of the corpus."""

import re
from collections.abc import Sequence
from functools import cache
from random import Random

from premotor.language.grammar import sort_of
from premotor.language.phrased.notation import read_phrased
from premotor.training.overlap import is_near_copy
from premotor.training.planner import substitution
from premotor.training.planner.example import TURN_BREAK, Example, InvalidExampleError, to_example
from premotor.training.planner.lines import PLACES, REFERENCES, Line, load_corpus
from premotor.training.planner.noise import add_noise

_FILE_WEIGHTS = {"household": 1.5, "basics": 12.0, "geometry": 1.2, "arrangements": 1.2, "narrowing": 0.8}
"""How often a line of a file is drawn, relative to one of the other files."""

_REFERENCE_SHARE = 0.3
"""The chance that a plain noun phrase of a line, if it has one, gives way to one from `references.txt`."""
_JOINED_SHARE = 0.05
_EARLIER_SHARE = 0.07
"""The chance that an unrelated, finished request comes first."""
_COURTESY_SHARE = 0.06
_SHORT_WORDS = 14
"""Only lines of at most this many words are joined, or serve as an earlier request."""
_MAX_WORDS = 60
"""A longer dialogue is dropped, since it costs as much as three others."""

_SEVERAL = re.compile(
    r"\[|all\b|(?:and|except|that|both|first|half_of|kind|next_to|in_\w+|vacant|holding|moved)\(|any\(.*\d\)$"
)
"""The start of a selector that may name several objects."""
_PRONOUN = re.compile(r"\b(?:it|its|them|they|one|ones|other|that|this|those|rest|same|again)\b")
_DEPENDS_ON_CONTEXT = re.compile(
    rf"undo|previous|original|moved|formerly|rest\(|keep|then|[<\[][^>\]]*{_PRONOUN.pattern}"
)


def draw_example(rng: Random, lines: Sequence[Line] = ()) -> Example:
    """Draw one example, from some lines or by default from the whole corpus.

    Raises:
        InvalidExampleError: If the parts do not fit together, or the words are a near copy of a suite's request.
    """
    line = _draw_request(rng, lines)
    if rng.random() < _JOINED_SHARE and _is_simple(line):
        second = _draw_simple_request(rng)
        joiner = rng.choice(substitution.word_lists()["joiners"])
        line = Line(line.words.rstrip(".!?") + joiner + second.words, f"{line.plan}; {second.plan}")
    line = _add_courtesies(line, rng)
    if rng.random() < _EARLIER_SHARE and f"{TURN_BREAK} done" not in line.words:
        line = Line(f"{_draw_simple_request(rng).words} {TURN_BREAK} done {TURN_BREAK} {line.words}", line.plan)

    turns = line.words.split(TURN_BREAK)
    turns[::2] = [add_noise(text, rng) for text in turns[::2]]
    _reject_near_copies(turns[::2])
    if len(line.words.split()) > _MAX_WORDS:
        raise InvalidExampleError("the dialogue is too long")
    return to_example(Line(TURN_BREAK.join(turns), line.plan))


def _draw_request(rng: Random, lines: Sequence[Line] = ()) -> Line:
    whole_corpus, weights = _weighted_lines()
    line = (rng.choice(lines) if lines else rng.choices(whole_corpus, cum_weights=weights)[0]).pick_variant(rng)
    for slot in ("@p", "@q"):
        if slot in line.words:
            place = _draw_part(PLACES, line, rng)
            line = Line(line.words.replace(slot, place.words), line.plan.replace(slot, place.plan))
    _reject_near_copies(line.words.split(TURN_BREAK)[::2])  # Other nouns would not make it another sentence.
    if rng.random() < _REFERENCE_SHARE:
        line = _insert_reference(line, rng)
    line = substitution.swap_numbers(substitution.swap_colors(line, rng), rng)
    line = substitution.swap_nouns(line, rng)
    return substitution.mirror(line) if rng.getrandbits(1) else line


def _draw_simple_request(rng: Random) -> Line:
    while not _is_simple(line := _draw_request(rng)):
        pass
    return line


def _is_simple(line: Line) -> bool:
    """Tell whether a line is one short turn with goals that mean the same after any other request."""
    if TURN_BREAK in line.words or len(line.words.split()) > _SHORT_WORDS or _DEPENDS_ON_CONTEXT.search(line.plan):
        return False
    return all(sort_of(statement) == "GOAL" for statement in read_phrased(line.plan))


def _draw_part(file: str, whole: Line, rng: Random) -> Line:
    """Draw a place or a reference. If it shares a noun with the line that it joins, it gets other nouns."""
    part = rng.choice(load_corpus()[file]).pick_variant(rng)
    nouns = (phrase.split()[-1].removesuffix("s") for phrase in substitution.PHRASE.findall(part.plan))
    return substitution.swap_nouns(part, rng, share=1.0) if any(noun in whole.words for noun in nouns) else part


def _insert_reference(line: Line, rng: Random) -> Line:
    """Replace a plain noun phrase that the words have once, such as "the mug", by a more elaborate one."""
    if "which" in line.words or re.search(r"\b(?:other|ones?)\b", line.words):  # They may lean on that noun.
        return line
    reference = _draw_part(REFERENCES, line, rng)
    if _SEVERAL.match(reference.plan):
        subject = r"^(?:put\(|push\(|arrange\(|ask\(where, )"
        slots = re.findall(rf"{subject}(\[[^\]]+\])", line.plan)
        slots += [] if re.search(r"\b(?:its?|is|goes)\b", line.words) else re.findall(rf"{subject}(<[^>]+>)", line.plan)
    else:
        slots = re.findall(r"<[^>]+>", line.plan)
    rng.shuffle(slots)
    for slot in slots:
        phrase = slot[1:-1]
        mention = re.compile(rf"(?<!all )(?<!both )(?<!of )\bthe {re.escape(phrase)}(?![\w'-])")
        if line.words.count(phrase.split()[-1]) == 1 and mention.search(line.words):
            return Line(mention.sub(reference.words, line.words), line.plan.replace(slot, reference.plan))
    return line


def _add_courtesies(line: Line, rng: Random) -> Line:
    words, lists = line.words, substitution.word_lists()
    if line.plan.startswith(("ask(what", "decline(unrelated", "how_to", "prefer", "name_")):
        return line
    if rng.random() < _COURTESY_SHARE:
        words = f"{rng.choice(lists['openers'])} {words}"
    if rng.random() < _COURTESY_SHARE and not line.plan.startswith("say"):
        words = words.rstrip(".!?") + rng.choice(lists["closers"])
    return Line(words, line.plan)


def _reject_near_copies(turns: list[str]) -> None:
    if any(map(is_near_copy, turns)):
        raise InvalidExampleError("a near copy of a suite's request")


@cache
def _weighted_lines() -> tuple[list[Line], list[float]]:
    """Return the whole requests of the corpus, and their cumulative weights."""
    lines: list[Line] = []
    weights = [0.0]
    for name, file_lines in load_corpus().items():
        for line in file_lines if name not in (PLACES, REFERENCES) else ():
            lines.append(line)
            weights.append(weights[-1] + _FILE_WEIGHTS.get(name, 1.0))
    return lines, weights[1:]
