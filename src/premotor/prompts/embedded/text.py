"""The embedded model's prompts. Training builds its inputs with these functions, so a change here needs retraining.

The prompt for a request holds the dialogue and no table. The robot's turns are reduced to their kind:

    put the can on the tray | robot: which can | the left one
"""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum

NO_MORE_STEPS = "done"
"""The reply to a `step_prompt` whose picture shows every goal."""
FITS, FITS_NOT = "yes", "no"
"""The replies to a `name_prompt`."""

_NUMBER = re.compile(r"((?:(?<![a-z0-9])-)?(?:\d+(?:\.\d+)?|(?<![a-z0-9.])\.\d+))")
_WORD = re.compile(r"-?\d+(?:\.\d+)?|[a-z]+(?:['-][a-z]+)*")

_PLAIN_SIGNS = str.maketrans(
    {
        "\u2212": "-",  # minus sign
        "\u2013": "-",  # en dash
        "\u2014": "-",  # em dash
        "\u2018": "'",  # curly single quotes
        "\u2019": "'",
        "\u201c": '"',  # curly double quotes
        "\u201d": '"',
        "\u2044": "/",  # fraction slash
        "\u2192": " -> ",  # right arrow
        "\u2194": " (-> ",  # two-way arrow, which is "<->" with the "<" replaced as below
        "_": " ",
        "{": "(",
        "}": ")",
        "<": "(",
        "~": " about ",
    }
)
"""Replacements for the signs that T5 has no token for."""


class RobotTurn(StrEnum):
    """What the robot did between two turns of the person's."""

    WHICH = "which"
    """It asked which object is meant. The noun follows."""
    WHERE = "where"
    WHAT = "what"
    """It asked for other words."""
    PLAN = "plan"
    """It proposed a plan."""
    DONE = "done"
    """It finished an earlier request."""


def request_prompt(turns: Sequence[str]) -> str:
    """Write the prompt for a dialogue, whose turns are the person's words and `RobotTurn`s by turns."""
    texts = (normalize_text(text.replace("|", ",")) for text in turns)
    return " | ".join(f"robot: {text}" if index % 2 else text for index, text in enumerate(texts))


def step_prompt(goals: Sequence[str], detections: Sequence[str]) -> str:
    """Write the prompt that asks Plan Diffuser's planner which object to move next.

    Args:
        goals: Such as "red block in green bowl".
        detections: Where the latest picture shows each object to move, such as "red block 2 on table".
    """
    return f"| step: {', '.join(goals)} | picture: {', '.join(detections)}"


def name_prompt(phrase: str, description: str) -> str:
    """Write the prompt that asks whether a phrase, such as "tin", can mean an object, such as a "red soup can"."""
    return f"| can a {normalize_text(description)} be called {normalize_text(phrase)}?"


def normalize_text(text: str) -> str:
    """Give case, spacing, signs and numbers one spelling, so that the model can copy them token for token."""
    text = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN_SIGNS)
    text = _NUMBER.sub(_set_number_apart, text)
    return " ".join(text.split()).rstrip(".! ")


def words_of(prompt: str) -> set[str]:
    """Return the words that a reply's phrases may use: the prompt's, their parts, and the plain pronouns."""
    words = {"it", "them", *_WORD.findall(prompt)}
    return words | {part for word in words for part in re.split("['-]", word) if part}


def _set_number_apart(number: re.Match[str]) -> str:
    """Put spaces around a number, and a zero before a leading decimal point."""
    with_zero = re.sub(r"^(-?)\.", r"\g<1>0.", number[0])
    return f" {with_zero} "
