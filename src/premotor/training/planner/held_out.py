"""Recognises the evaluation suites' requests, which the templates can hit by chance, so that training can drop them."""

import re
from functools import cache
from importlib.resources import files

import yaml

from premotor.prompts.compact import normalize_text

MIN_WORDS = 4
"""A shorter everyday request, such as "put it back", has too few other wordings to do without, and is not held out."""

_PAPER_REQUESTS = re.compile(
    r"put the \w+ blocks in an? \w+ bowl|pack all the .* objects in the brown box"
    r"|give me (the (apple|soup can|sugar box|mustard bottle|wooden cube)|something to eat)"
    r"|move the objects to the other side of the table|interchange the locations of two object(s| pairs)"
    r"|the objects of the same category must be in the same quadrant and the objects of different categories in .*"
    r"|arrange the objects (to form a square|on the table such that they form a straight line)"
)
"""The requests of the Plan Diffuser and MultiTalk papers."""

_PROMPT_LABEL = re.compile(r" (earlier|did|user|robot|critic|again|plan|insists|now): | looked\.")
"""What separates the parts of a compact prompt."""


def normalize_request(text: str) -> str:
    """Reduce a request to its words and numbers, so that case and punctuation do not affect a comparison."""
    return " ".join(re.findall(r"[a-z]+|[\d.]*\d", normalize_text(text)))


def extract_requests(prompt: str) -> list[str]:
    """List what the person says in a compact prompt, normalized. Earlier requests are not included."""
    parts = _PROMPT_LABEL.split(prompt)
    labels, texts = parts[1::2], parts[2::2]
    return [normalize_request(text) for label, text in zip(labels, texts, strict=True) if label == "user"]


def is_held_out(prompt: str) -> bool:
    """Return whether a compact prompt contains a request that an evaluation suite uses."""
    return any(
        _PAPER_REQUESTS.fullmatch(request) or request in _load_suite_requests() for request in extract_requests(prompt)
    )


@cache
def _load_suite_requests() -> frozenset[str]:
    suites = files("premotor").joinpath("evals", "suites")
    everyday = yaml.safe_load(suites.joinpath("everyday_cases.yaml").read_text(encoding="utf-8"))
    analyzer = yaml.safe_load(suites.joinpath("analyzer_cases.yaml").read_text(encoding="utf-8"))
    everyday_requests = {normalize_request(case["say"]) for cases in everyday["cases"].values() for case in cases}
    long_requests = {request for request in everyday_requests if len(request.split()) >= MIN_WORDS}
    return frozenset(long_requests | {normalize_request(case["request"]) for case in analyzer})
