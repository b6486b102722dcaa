"""Asks an adapter of format 1 to plan. It reads the table's names, and writes ids."""

from collections.abc import Sequence

from langchain_core.messages import HumanMessage

from premotor.core.scene import Scene
from premotor.language.grammar import grammar_of
from premotor.language.replies import DONE
from premotor.language.terms import Plan
from premotor.llm.client import Client
from premotor.prompts.dialogue import Brief, Turn
from premotor.prompts.format1.aliases import Aliases
from premotor.prompts.format1.text import planner_prompt, step_prompt
from premotor.prompts.replies import parse_reply
from premotor.tools.subgoals.view import support_relations


def plan(client: Client, scene: Scene, dialogue: Sequence[Turn], style: str) -> Plan:
    """Return the reply of MultiTalk's planner. `style` is "goals" or "primitives"."""
    aliases = Aliases(grammar_of(scene, style), dialogue)
    return _ask(client, planner_prompt(aliases.grammar, aliases.dialogue), aliases)


def state_goals(client: Client, scene: Scene, dialogue: Sequence[Turn], blind: bool) -> Plan:
    """Return the reply of Plan Diffuser's planner. If `blind`, it is not told what rests on what."""
    aliases = Aliases(grammar_of(scene, "step"), dialogue)
    resting = [] if blind else support_relations(scene)
    relations = [(aliases.id(id_), preposition, aliases.id(base)) for id_, preposition, base in resting]
    return _ask(client, step_prompt(aliases.grammar, relations, aliases.dialogue), aliases)


def hold_to_goals(client: Client, scene: Scene, dialogue: Sequence[Turn], stated: Plan, has_steps: bool) -> Plan:
    """Return the reply to a picture. Such an adapter states all the goals each time, and they must not drift.

    Args:
        client: The model.
        scene: The objects in the latest picture.
        dialogue: The turns so far.
        stated: The goals of the planner's previous reply, if it had any.
        has_steps: Whether any step has been imagined or made for those goals.
    """
    reply = state_goals(client, scene, dialogue, blind=False)
    if reply[0] == DONE:
        return reply if stated else state_goals(client, scene, dialogue, blind=True)
    was_refused = dialogue[-1]["brief"] == Brief.IMPOSSIBLE
    return stated if stated and has_steps and not was_refused else reply


def _ask(client: Client, prompt: str, aliases: Aliases) -> Plan:
    text = client.call([HumanMessage(prompt)], aliases.grammar).text
    return aliases.restore(parse_reply(text, aliases.grammar))
