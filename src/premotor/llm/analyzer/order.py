"""Checks which way round a stack or a row is, which the network cannot tell."""

import re
from collections.abc import Sequence

from premotor.llm.analyzer.words import key_of, split_words
from premotor.tools.account.record import MARK, Role

_RUNS = {
    "from the bottom up:": (
        r"\b(?:bottom|base)\b.*\btop\b|\bbottom (?:- )?(?:up|first)\b|\bfrom the bottom\b(?! of)",
        r"\btop\b.*\b(?:bottom|base)\b|\btop (?:- )?(?:down|first)\b|\bfrom the top\b(?! of)",
    ),
    "from left to right:": (r"\bleft (?:- )?to (?:- )?right\b", r"\bright (?:- )?to (?:- )?left\b"),
}
"""For each way in which an account lists objects: the words for that way in a request, and those for the other."""


def has_reversed_order(turns: Sequence[str], sentences: Sequence[str]) -> bool:
    """Tell whether the person's last turn lists objects in a stated direction, and an account has its ends exchanged.

    It answers only if the account has one sentence, with no qualified object, and each end is named once.
    """
    words = split_words(turns[-1])
    heading, colon, listed = sentences[0].partition(":")
    runs = next((runs for run, runs in _RUNS.items() if (heading + colon).endswith(run)), None)
    if not runs or len(sentences) > 1 or set(split_words(MARK.sub("", listed))) - {"the", ","}:
        return False
    is_same_way, is_other_way = (bool(re.search(run, " ".join(words))) for run in runs)
    names = {(name["role"], name["name"]) for name in MARK.finditer(listed)}
    first, last = (_find_name(role, names, list(map(key_of, words))) for role in (Role.FIRST, Role.LAST))
    if is_same_way == is_other_way or first is None or last is None:
        return False
    return (first < last) != is_same_way


def _find_name(role: Role, names: set[tuple[str, str]], keys: list[str]) -> int | None:
    """Return the position of a word that only the object in a role has in its name, if it was said just once."""
    own = {key_of(word) for other, name in names if other == role for word in split_words(name)}
    own -= {key_of(word) for other, name in names if other != role for word in split_words(name)}
    said = [key for key in keys if key in own]
    return keys.index(said[0]) if said and len(said) == len(set(said)) else None
