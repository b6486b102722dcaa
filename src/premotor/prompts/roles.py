"""Asks a model to play the planner or the analyzer. Only this module knows which prompts suit which kind of model."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from premotor.core.errors import ReplyError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import Scene
from premotor.language.grammar import Grammar, grammar_of
from premotor.language.history import Past
from premotor.language.terms import Plan
from premotor.llm.client import Client
from premotor.llm.completions import UnusableReply
from premotor.prompts import embedded_analyzer, full, stepwise
from premotor.prompts.dialogue import Turn
from premotor.prompts.embedded import planner as embedded
from premotor.prompts.format1 import roles as format1
from premotor.prompts.picture import message_with_picture
from premotor.prompts.replies import parse_reply
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.tools.account.record import Account, to_text
from premotor.tools.placement.end_effectors.interface import EndEffector
from premotor.tools.placement.end_effectors.suction_cup import SUCTION_CUP
from premotor.tools.subgoals.color_substitution import substitute_colors
from premotor.tools.subgoals.view import support_relations

CORRECTIONS = 2
"""How many times an unusable reply is sent back to the model with the reason."""

_MAX_REASON_LENGTH = 500
_MAX_QUOTED_REPLY_LENGTH = 2000
_MAX_REASONING_LENGTH = 400
"""These three limits, in characters, keep a long reply from filling the next prompt."""


@dataclass(frozen=True)
class Reply:
    """A model's usable reply.

    Attributes:
        plan: Its calls.
        reasoning: The end of what it wrote before the calls, which is how a planner defends a plan.
    """

    plan: Plan
    reasoning: str


def planner(
    client: Client,
    scene: Scene,
    dialogue: Sequence[Turn],
    style: str,
    arm: ArmModel = DEFAULT_ARM,
    picture: Path | None = None,
    past: Past = (),
    limits: Limits = NO_LIMITS,
) -> Reply:
    """Ask MultiTalk's planner for its next reply.

    Args:
        client: The model.
        scene: The detected objects.
        dialogue: The turns so far.
        style: "goals" or "primitives".
        arm: The arm, whose gripper a general model is told about.
        picture: A JPEG file of the table with the ids marked, which a model that sees is shown.
        past: The thread's earlier tables, on which the embedded model's candidates may depend.
        limits: The safety limits, which a general model is told.

    Raises:
        ReplyError: If the model gives no usable reply.
        ModelError: If the model or its server fails.
    """
    if client.copies_phrases:
        return Reply(embedded.plan(client, scene, dialogue, style, past), "")
    if client.is_compact:
        return Reply(format1.plan(client, scene, dialogue, style), "")
    grammar = grammar_of(scene, style)
    text = full.situation(scene, dialogue, limits) + full.planner_cue(dialogue)
    situation = message_with_picture(text, picture if client.sees else None)
    return _ask(client, [SystemMessage(full.planner_system(style, arm)), situation], grammar)


def analyzer(
    client: Client,
    scene: Scene,
    dialogue: Sequence[Turn],
    account: Account,
    style: str,
    arm: ArmModel = DEFAULT_ARM,
    picture: Path | None = None,
) -> Reply:
    """Ask the analyzer for its verdict on the dialogue's last plan.

    `account` says what that plan did in rehearsal. The other arguments are as for `planner`.
    """
    client = client.analyzer
    if client.is_compact:
        return Reply((embedded_analyzer.judge(client, dialogue, account),), "")
    text = f"{full.situation(scene, dialogue)}\n\n{full.rehearsal_account(to_text(account))}"
    situation = message_with_picture(text, picture if client.sees else None)
    return _ask(client, [SystemMessage(full.analyzer_system(style, arm)), situation], grammar_of(scene, "verdict"))


def stepper(
    client: Client,
    scene: Scene,
    dialogue: Sequence[Turn],
    feedback: str = "visual",
    past: Past = (),
    tool: EndEffector = SUCTION_CUP,
    limits: Limits = NO_LIMITS,
) -> Reply:
    """Ask Plan Diffuser's planner once. The embedded model states goals, and `embedded/steps.py` asks it for steps.

    Args:
        client: The model.
        scene: The detected objects.
        dialogue: The turns so far.
        feedback: "visual", or one of the paper's ablations, "memory" and "none".
        past: As for `planner`.
        tool: The arm's tool, whose reach a general model is told.
        limits: As for `planner`.
    """
    if client.copies_phrases:
        plan = embedded.plan(client, scene, dialogue, "goals", past, lambda goals: substitute_colors(goals, scene)[0])
        return Reply(plan, "")
    if client.is_compact:
        return Reply(format1.state_goals(client, scene, dialogue, blind=feedback != "visual"), "")
    system = stepwise.system_prompt(feedback, tool.reach.area)
    situation = stepwise.situation(scene, support_relations(scene), dialogue, limits) + full.planner_cue(dialogue)
    return _ask(client, [SystemMessage(system), HumanMessage(situation)], grammar_of(scene, "step"))


def _ask(client: Client, prompt: Sequence[BaseMessage], grammar: Grammar) -> Reply:
    """Call the model, and send each unusable reply back with the reason."""
    messages = list(prompt)
    for _ in range(1 + CORRECTIONS):
        text = ""
        try:
            text = client.call(messages, grammar).text
            return Reply(parse_reply(text, grammar), _reasoning(text))
        except ReplyError as error:
            reason = str(error)[:_MAX_REASON_LENGTH]
            text = error.text if isinstance(error, UnusableReply) else text
            quoted = AIMessage(text[-_MAX_QUOTED_REPLY_LENGTH:] or "(nothing)")
            messages = [*messages, quoted, HumanMessage(full.correction(reason))]
    raise ReplyError(f"the model gave no usable reply in {1 + CORRECTIONS} tries: {reason}")


def _reasoning(text: str) -> str:
    after_thinking = re.split(r"</think\w*>", text)[-1]
    return " ".join(after_thinking.rpartition("REPLY:")[0].split())[-_MAX_REASONING_LENGTH:]
