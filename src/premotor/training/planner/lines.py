"""Reads the corpus, whose format is in `corpus/README.md`, and picks one variant of a line."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

CORPUS = Path(__file__).parent / "corpus"
PLACES, REFERENCES = "places", "references"
"""The two files that hold parts of sentences."""
_REVIEW = CORPUS / "review"

_ARROW = " => "
_ALTERNATIVES = re.compile(r"\{([#%]?)([^{}]*)\}")


@dataclass(frozen=True)
class Line:
    """Some words and their meaning, as a written phrased plan or a part of one."""

    words: str
    plan: str

    def pick_variant(self, rng: Random) -> "Line":
        """Replace each group of alternatives by one of them."""
        linked = {"#": rng.random(), "%": rng.random()}

        def pick(group: re.Match[str]) -> str:
            options = group[2].split("|")
            return options[int(linked.get(group[1], rng.random()) * len(options))]

        words, plan = (" ".join(_ALTERNATIVES.sub(pick, text).split()) for text in (self.words, self.plan))
        return Line(words.replace(" ,", ","), plan)


def read_lines(file: Path) -> dict[int, Line]:
    """Return a file's lines by their numbers. One with no arrow has an empty plan."""
    lines = {}
    for number, text in enumerate(file.read_text(encoding="utf-8").lower().splitlines(), 1):
        if text.strip() and not text.startswith("#"):
            words, _, plan = text.partition(_ARROW)
            lines[number] = Line(words.strip(), plan.strip())
    return lines


@cache
def load_corpus() -> dict[str, list[Line]]:
    """Return the lines of each file, by its stem."""
    return {file.stem: list(read_lines(file).values()) for file in sorted(CORPUS.glob("*.txt"))}


@cache
def load_review_lines() -> list[Line]:
    """Return the lines that only the second phase of training uses."""
    return [line for file in sorted(_REVIEW.glob("*.txt")) for line in read_lines(file).values()]
