"""Measures how close a training sentence is to the evaluation suites' requests, so that near copies can be dropped."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from importlib.resources import files
from pathlib import Path

import yaml

from premotor.core.scene import COLORS
from premotor.prompts.embedded.text import normalize_text

NEAR_COPY = 0.8
"""From this similarity on, a sentence is a near copy: about one word in five differs, or fewer."""
MIN_WORDS = 5
"""A shorter request, such as "put it back", has too few other wordings to do without, and is not held out."""

_PAPER_REQUESTS = {
    "multitalk": (
        "give me something to eat",
        "move the objects to the other side of the table",
        "the objects of the same category must be in the same quadrant and the objects of different categories in "
        "different quadrants",
        "arrange the objects to form a square",
        "interchange the locations of two objects",
        "interchange the locations of two object pairs",
        "arrange the objects on the table such that they form a straight line",
    ),
    "bowls": tuple(f"put the {blocks} blocks in a {bowl} bowl" for blocks in COLORS for bowl in COLORS),
    "packing": ("pack all the objects in the brown box",),
}
"""The requests that the suites of the two papers build in code. An object's name is left out."""

_REQUEST_KEYS = ("say", "request", "earlier", "answer", "answers")
"""The keys under which the suites' files hold a person's words."""

Words = tuple[str, ...]


def to_words(text: str) -> Words:
    """Reduce a sentence to its words and numbers, so that case and punctuation do not affect a comparison."""
    return tuple(re.findall(r"[a-z]+|[\d.]*\d", normalize_text(text)))


def similarity(first: Words, second: Words) -> float:
    """Return the share of the two sentences' words that they have in common and in the same order, from 0 to 1."""
    return SequenceMatcher(None, first, second, autojunk=False).ratio()


def find_near_copies(text: str, requests: dict[Words, frozenset[str]]) -> Iterator[Words]:
    """Yield the requests, as `index_requests` gives them, of which a sentence is a near copy."""
    words = to_words(text)
    distinct = frozenset(words)
    repeats = len(words) - len(distinct)
    for request, request_words in requests.items():
        needed = NEAR_COPY * (len(words) + len(request)) / 2
        is_possible = min(len(words), len(request)) >= needed and len(distinct & request_words) + repeats >= needed
        if is_possible and similarity(words, request) >= NEAR_COPY:
            yield request


def index_requests(texts: list[str]) -> dict[Words, frozenset[str]]:
    """Prepare the requests that are long enough to be held out."""
    return {words: frozenset(words) for words in map(to_words, texts) if len(words) >= MIN_WORDS}


def is_near_copy(text: str) -> bool:
    """Tell whether a sentence is a near copy of any suite's request."""
    return any(find_near_copies(text, _all_requests()))


@cache
def suite_requests() -> dict[str, list[str]]:
    """Return the requests of the papers' suites, and of each suite that has a file of cases, by the file's path."""
    folder = Path(str(files("premotor").joinpath("evals", "suites")))
    requests = {name: list(texts) for name, texts in _PAPER_REQUESTS.items()}
    for file in sorted(folder.rglob("*cases.yaml")):
        requests[str(file.relative_to(folder))] = list(_find_requests(yaml.safe_load(file.read_bytes())))
    return requests


@cache
def _all_requests() -> dict[Words, frozenset[str]]:
    return index_requests([text for texts in suite_requests().values() for text in texts])


def _find_requests(node: object, is_request: bool = False) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _find_requests(value, key in _REQUEST_KEYS)
    elif isinstance(node, list):
        for item in node:
            yield from _find_requests(item, is_request)
    elif is_request and isinstance(node, str):
        yield node
