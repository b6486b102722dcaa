"""Random choices among weighted options and among a template's alternatives."""

import re
from collections.abc import Mapping
from random import Random
from typing import TypeVar

_ALTERNATIVES = re.compile(r"\[([^\[\]]*)\]")

_Option = TypeVar("_Option")


def choose_weighted(weights: Mapping[_Option, float], rng: Random) -> _Option:
    """Choose one key, with a probability in proportion to its value."""
    return rng.choices(list(weights), list(weights.values()))[0]


def expand_alternatives(template: str, rng: Random) -> str:
    """Replace every `[a|b]` with one of its alternatives, innermost first. A repeated alternative is likelier."""
    while _ALTERNATIVES.search(template):
        template = _ALTERNATIVES.sub(lambda match: rng.choice(match[1].split("|")), template)
    return template
