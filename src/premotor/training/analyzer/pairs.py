"""Makes the training pairs: each request once with an account that meets it, and once with one that does not."""

import re
from random import Random
from typing import NamedTuple

from premotor.language.terms import Plan, read
from premotor.llm.analyzer.encoding import Request
from premotor.tools.account.record import Account
from premotor.tools.account.wording import word_findings
from premotor.training.analyzer.mistakes import corrupt
from premotor.training.analyzer.rephrasing import rephrase
from premotor.training.analyzer.sentences import Drawing, load_nouns
from premotor.training.overlap import is_near_copy

_MAX_WORDS = 42
"""A longer request is drawn again, since it costs much time and teaches little more."""
_MAX_OTHER_OBJECTS = 4
"""The most objects on a table that the request does not name."""


class Pair(NamedTuple):
    """A request, an account, and the right verdict."""

    request: Request
    account: Account
    verdict: str


def draw_pairs(rng: Random) -> list[Pair]:
    """Draw a request that is no near copy of a suite's, and return its pairs."""
    while True:
        drawing = Drawing(rng)
        phrase = drawing.draw("REQUEST")
        earlier, _, words = phrase.words.rpartition(" // ")
        request = Request([_roughen(turn, drawing) for turn in words.split(" / ")], earlier)
        if len(phrase.words.split()) <= _MAX_WORDS and not any(map(is_near_copy, [*request.turns, earlier])):
            break

    findings = read(phrase.meaning)
    table = [*drawing.names, *(rng.choice(load_nouns())[0] for _ in range(rng.randint(0, _MAX_OTHER_OBJECTS)))]
    if phrase.fault:
        return [Pair(request, _word(findings, table), phrase.fault)]
    wrong, verdict = corrupt(findings, drawing)
    right = rephrase(findings, rng) if rng.random() < 0.27 else findings
    if rng.random() < 0.3:  # A plan need not say what it leaves alone.
        right = tuple(finding for finding in right if finding.name != "keep")
    pairs = [Pair(request, _word(right, table), "accept"), Pair(request, _word(wrong, table), verdict)]
    return pairs[:1] if pairs[0].account["sentences"] == pairs[1].account["sentences"] else pairs


def _word(findings: Plan, table: list[str]) -> Account:
    """Word findings. The table has whatever they name, and an object's own name is the one in brackets."""
    names = [*table, *(term.text for finding in findings for term in finding.walk() if term.is_text)]
    return word_findings(findings, [name.rpartition("(")[2].rstrip(")") for name in names])


def _roughen(words: str, drawing: Drawing) -> str:
    """Add what people say round a request, and the marks of speech and of hasty typing."""
    rng = drawing.rng
    if rng.random() < 0.2:
        words = f"{drawing.draw('BEFORE').words} {words}"
    if rng.random() < 0.12:
        words += drawing.draw("AFTER").words
    elif rng.random() < 0.4:
        words += "."
    if rng.random() < 0.25:
        words = re.sub(r"[,;:?!]|\.(?!\d)", "", words)
    if rng.random() < 0.05:
        words = words.replace("the ", "")
    parts = words.split()
    index = rng.randrange(len(parts))
    if rng.random() < 0.06:
        parts.insert(index, rng.choice(["um", "uh", "like", "er", "you know", parts[index]]))
    elif rng.random() < 0.05 and len(word := parts[index]) > 4 and word.isalpha():
        cut = rng.randrange(1, len(word) - 1)
        parts[index] = word[:cut] + rng.choice(["", word[cut] * 2]) + word[cut + 1 :]
    return " ".join(parts)
