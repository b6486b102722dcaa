"""Asks a model to play the planner or the analyzer, and sends an unusable reply back with the reason."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from premotor.core.errors import ReplyError
from premotor.core.scene import Scene
from premotor.language.grammar import Grammar
from premotor.language.selectors import grammar_of
from premotor.language.terms import Plan
from premotor.llm.client import Client
from premotor.prompts import compact, full, stepwise
from premotor.prompts.aliases import Aliases
from premotor.prompts.dialogue import Turn
from premotor.prompts.replies import parse_reply
from premotor.tools.subgoals.view import resting

CORRECTIONS = 2


@dataclass(frozen=True)
class Reply:
    plan: Plan
    reasoning: str
    """The end of what the model wrote before its labelled line, which is how a planner defends a plan."""


def planner(client: Client, scene: Scene, dialogue: Sequence[Turn], style: str) -> Reply:
    grammar = grammar_of(scene, style)
    if client.is_compact:
        aliases = Aliases(grammar, dialogue)
        return _ask_compact(client, compact.planner(aliases.grammar, aliases.dialogue), aliases)
    return _converse(
        client, [SystemMessage(full.planner_system(style)), HumanMessage(full.situation(scene, dialogue))], grammar
    )


def stepper(
    client: Client, scene: Scene, dialogue: Sequence[Turn], blind: bool = False, feedback: str = "visual"
) -> Reply:
    """Plan Diffuser's planner. `blind` keeps the relations from the embedded model, so that it states its goals."""
    grammar = grammar_of(scene, "step")
    if client.is_compact:
        aliases = Aliases(grammar, dialogue)
        relations = [] if blind else [(aliases.id(id_), at, aliases.id(base)) for id_, at, base in resting(scene)]
        return _ask_compact(client, compact.stepper(aliases.grammar, relations, aliases.dialogue), aliases)
    situation = stepwise.situation(scene, resting(scene), dialogue)
    return _converse(
        client, [SystemMessage(stepwise.SYSTEM + stepwise.ABLATED.get(feedback, "")), HumanMessage(situation)], grammar
    )


def analyzer(client: Client, scene: Scene, dialogue: Sequence[Turn], style: str) -> Reply:
    """The verdict on the dialogue's last turn, a plan."""
    grammar = grammar_of(scene, "verdict")
    if client.is_compact:
        aliases = Aliases(grammar, dialogue)
        return _ask_compact(client, compact.analyzer(aliases.grammar, aliases.dialogue), aliases)
    return _converse(
        client, [SystemMessage(full.analyzer_system(style)), HumanMessage(full.situation(scene, dialogue))], grammar
    )


def _ask_compact(client: Client, prompt: str, aliases: Aliases) -> Reply:
    """Send a compact prompt that is written with stand-ins, and return the reply with the true names."""
    reply = _converse(client, [HumanMessage(prompt)], aliases.grammar)
    return replace(reply, plan=aliases.restore(reply.plan))


def _converse(client: Client, messages: list[BaseMessage], grammar: Grammar) -> Reply:
    for _ in range(1 + CORRECTIONS):
        answer = client.call(messages, grammar)
        try:
            if {"length", "max_tokens"} & {
                answer.response_metadata.get(key) for key in ("finish_reason", "stop_reason")
            }:
                raise ReplyError("the reply was cut off at the length limit")
            return Reply(parse_reply(answer.text, grammar), _reasoning(answer.text))
        except ReplyError as error:
            reason = str(error)[:500]
            messages = [*messages, AIMessage(answer.text[-2000:] or "(nothing)"), HumanMessage(full.correction(reason))]
    raise ReplyError(f"the model gave no usable reply in {1 + CORRECTIONS} tries: {reason}")


def _reasoning(text: str) -> str:
    before = re.split(r"</think\w*>", text)[-1].rpartition("REPLY:")[0]
    return " ".join(before.split())[-400:]
