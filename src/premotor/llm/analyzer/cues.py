"""Catches two mistakes that the network lets pass, since the wrong account has all the request's names in it."""

import re
from collections.abc import Sequence

from premotor.llm.analyzer.words import split_words

_GRASP = re.compile(r"\b(?:pick|grab|grasp|lift|fetch|(?:bring|give|hand|get) me)\b(?: it| them)?(?: up)?")
_ONWARD = re.compile(
    r"\b(?:and|then|it|them|into|onto|out|off|over|down|up|upright|back|aside|away|put|place|set|drop|move|goes|go)\b"
    r"|(?<!next )(?<!close )\bto\b|[,;:.?>] \w"
)
"""After a verb of grasping, any of these may lead to a destination."""
_PLACING = re.compile(r"\b(?:put|place|set|drop|move|into|onto|goes|needs?|wants?)\b")
_ACTIONS = {
    r"\b(?:rotate|(?:anti|counter)?clockwise)\b": r"turns|pointing|parallel|squared|standing|lying|place|undone|where",
    r"\bpyramid\b": r"pyramid|across|in the|out on",
    r"\bparallel\b": r"parallel|squared|pointing|row|column",
}
"""Words that ask for an action, and those of which an account that has met them has at least one."""


def names_no_destination(turns: Sequence[str], earlier: str) -> bool:
    """Tell whether the person has only said what to pick up. Any place in such words is where the object is now."""
    if earlier or len(turns) != 1:
        return False
    text = " ".join(split_words(turns[0]))
    grasp = _GRASP.search(text)
    return bool(grasp and not _PLACING.search(text[: grasp.start()]) and not _ONWARD.search(text, grasp.end()))


def lacks_action(turns: Sequence[str], sentences: Sequence[str]) -> bool:
    """Tell whether the person's last turn asks by name for an action that an account does not have."""
    asked, told = turns[-1].lower(), " ".join(sentences)
    if re.search(r"n't|\b(?:no|not|without|never)\b", asked):
        return False
    return any(re.search(words, asked) and not re.search(signs, told) for words, signs in _ACTIONS.items())
