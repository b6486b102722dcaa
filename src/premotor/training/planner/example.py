"""A training example, and how a line of the corpus becomes one."""

from typing import NamedTuple

from premotor.core.errors import ReplyError
from premotor.language.phrased.notation import read_phrased, to_notation
from premotor.language.phrased.parser import NotationParser
from premotor.language.terms import Plan, Term, quote
from premotor.prompts.embedded.text import RobotTurn, normalize_text, request_prompt, words_of
from premotor.training.planner.lines import Line

TURN_BREAK = "||"


class Example(NamedTuple):
    """A prompt of the embedded model, and the right reply to it."""

    prompt: str
    reply: str


class InvalidExampleError(Exception):
    """The words and the plan do not make an example. A generator draws again."""


def to_example(line: Line) -> Example:
    """Convert a line that has no alternatives or slots left.

    Raises:
        InvalidExampleError: If the decoder could not write that plan for those words.
    """
    turns = [text.strip() for text in line.words.split(TURN_BREAK)]
    if len(turns) % 2 == 0 or not all(text.partition(" ")[0] in set(RobotTurn) for text in turns[1::2]):
        raise InvalidExampleError(f"every second turn must be one of: {', '.join(RobotTurn)}")
    prompt = request_prompt(turns)
    try:
        plan: Plan = tuple(map(_standardize, read_phrased(line.plan)))
        reply = to_notation(plan)
    except (ReplyError, ValueError) as error:
        raise InvalidExampleError(str(error)) from error

    vocabulary = words_of(prompt)
    if NotationParser(vocabulary).plan(reply) != plan:
        phrases = [term.args[0].text for call in plan for term in call.walk() if term.name in ("described", "region")]
        if absent := [word for phrase in phrases for word in phrase.split() if word not in vocabulary]:
            raise InvalidExampleError(f'"{absent[0]}" is not in the words')
        raise InvalidExampleError(f'"{reply}" does not read back as the same plan')
    return Example(prompt, reply)


def _standardize(term: Term) -> Term:
    """Give one spelling to what the language can write in several ways."""
    if term.is_text:
        return quote(normalize_text(term.text))
    args = tuple(map(_standardize, term.args))
    if term.name == "second":
        return Term("nth", (Term("2"), *args))
    return Term(term.name.removeprefix("+"), args)
