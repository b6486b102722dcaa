"""The three kinds of call to the embedded model. They go through the client, so they are counted and logged."""

import json
from collections.abc import Sequence

from langchain_core.messages import HumanMessage

from premotor.language.phrased.parser import NotationParser
from premotor.language.terms import Plan
from premotor.llm.client import Client
from premotor.prompts.embedded.text import FITS, name_prompt, words_of


def read_request(client: Client, prompt: str) -> list[tuple[Plan, float]]:
    """Return the phrased plans that the model finds for a request's prompt, each with its probability."""
    vocabulary = sorted(words_of(prompt))
    parser = NotationParser(vocabulary)
    replies = _call(client, prompt, vocabulary=vocabulary)
    return [(plan, probability) for text, probability in replies.items() if (plan := parser.plan(text))]


def score_name(client: Client, phrase: str, description: str) -> float:
    """Return the probability that a phrase can mean an object of some colour and type."""
    return _call(client, name_prompt(phrase, description), choices=[FITS])[FITS]


def choose(client: Client, prompt: str, choices: Sequence[str]) -> str | None:
    """Return the model's choice, or None if it could write none of them."""
    return next(iter(_call(client, prompt, choices=list(choices))), None)


def _call(client: Client, prompt: str, **allowed: list[str]) -> dict[str, float]:
    return dict(json.loads(client.call([HumanMessage(prompt, additional_kwargs=allowed)]).text))
