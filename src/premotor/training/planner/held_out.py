"""The suites' requests, which the templates can hit by chance, and which are then dropped from the training data."""

import re
from functools import cache
from importlib.resources import files

import yaml

from premotor.prompts.compact import tidy

MIN_WORDS = 4
"""A shorter request, such as "put it back", has too few other wordings to do without."""

_PAPERS = re.compile(
    r"put the \w+ blocks in an? \w+ bowl|pack all the .* objects in the brown box"
    r"|give me (the (apple|soup can|sugar box|mustard bottle|wooden cube)|something to eat)"
    r"|move the objects to the other side of the table|interchange the locations of two object(s| pairs)"
    r"|the objects of the same category must be in the same quadrant and the objects of different categories in .*"
    r"|arrange the objects (to form a square|on the table such that they form a straight line)"
)
_SPEAKERS = re.compile(r" (earlier|did|user|robot|critic|again|plan|insists|now): | looked\.")


def words(text: str) -> str:
    return " ".join(re.findall(r"[a-z]+|[\d.]*\d", tidy(text)))


def requests_in(prompt: str) -> list[str]:
    parts = _SPEAKERS.split(prompt)
    return [words(said) for speaker, said in zip(parts[1::2], parts[2::2], strict=True) if speaker == "user"]


def is_tested(prompt: str) -> bool:
    return any(_PAPERS.fullmatch(request) or request in _written() for request in requests_in(prompt))


@cache
def _written() -> frozenset[str]:
    everyday, analyzer = (
        yaml.safe_load(files("premotor").joinpath("evals", "suites", f"{suite}_cases.yaml").read_text(encoding="utf-8"))
        for suite in ("everyday", "analyzer")
    )
    requests = {words(case["say"]) for cases in everyday["cases"].values() for case in cases}
    return frozenset(
        {r for r in requests if len(r.split()) >= MIN_WORDS} | {words(case["request"]) for case in analyzer}
    )
