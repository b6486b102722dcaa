"""The prompts on which adapters of format 1 were trained. They must not change.

A prompt is one line, with names in place of ids and no coordinates:

    table: mug, 2 apple. user: put the mug on the left.
"""

from collections import Counter
from collections.abc import Sequence

from premotor.core.scene import name_of
from premotor.language.grammar import Grammar
from premotor.language.spoken import respell, speak
from premotor.language.terms import read
from premotor.prompts.dialogue import Source, Turn
from premotor.prompts.embedded.text import normalize_text

MAX_EARLIER = 2
"""How many of the thread's earlier requests the model was trained to read."""

Relation = tuple[str, str, str]
"""An object's id, "in" or "on", and the id of its support, such as ("red_block_1", "in", "blue_bowl_2")."""


def planner_prompt(grammar: Grammar, dialogue: Sequence[Turn]) -> str:
    """Write the prompt for MultiTalk's planner. `grammar.start` says whether it should reply in goals or primitives."""
    prefix = "primitives " if grammar.start == "primitives" else ""
    return prefix + _describe_situation(grammar, dialogue)


def step_prompt(grammar: Grammar, relations: Sequence[Relation], dialogue: Sequence[Turn]) -> str:
    """Write the prompt for Plan Diffuser's planner.

    Args:
        grammar: Gives the objects on the table.
        relations: What rests in or on what in the current picture. Like objects in a like relation are counted.
        dialogue: The dialogue so far. Turns that only record the progress of the plan are left out.
    """
    counts = Counter((name_of(id_), f"{relation} {name_of(support)}") for id_, relation, support in relations)
    facts = []
    for (name, location), count in counts.items():
        quantity = "all" if count == grammar.names[name] else count
        facts.append(f"{quantity} {name} {location}")
    relevant = [turn for turn in dialogue if not _is_progress_note(turn)]
    return f"step {_describe_situation(grammar, relevant)} now: {respell(', '.join(facts)) or 'all apart'}."


def _describe_situation(grammar: Grammar, dialogue: Sequence[Turn]) -> str:
    """Write the table, earlier requests, all that the person said and what they replied to, and the last objection."""
    table = ", ".join(name if count == 1 else f"{count} {name}" for name, count in grammar.names.items())
    parts = [f"table: {respell(table) or 'empty'}"]

    earlier = [turn for turn in dialogue if turn["source"] == Source.EARLIER]
    for turn in earlier[-MAX_EARLIER:]:
        parts += [f"earlier: {normalize_text(turn['text'])}", f"did: {_spoken_plan(turn, grammar)}"]

    proposal = ""
    for turn in dialogue:
        if turn["source"] == Source.PLANNER:
            proposal = _spoken_plan(turn, grammar)
        elif turn["source"] == Source.USER:
            if proposal:
                parts.append(f"robot: {proposal}")
            parts.append(f"user: {normalize_text(turn['text'])}")

    debate = _turns_since_user(dialogue)
    if debate and debate[-1]["source"] in (Source.ANALYZER, Source.SIMULATOR):
        objects_again = debate[-1]["source"] == Source.ANALYZER and sum(map(_is_analyzer_objection, debate)) > 1
        label = "again" if objects_again else "critic"
        parts += [f"robot: {proposal}", f"{label}: {debate[-1]['brief']}"]

    if any(turn["source"] == Source.PERCEPTOR and turn["brief"] == "looked" for turn in dialogue):
        parts.append("looked")
    return " ".join(part if part.endswith("?") else f"{part}." for part in parts)


def _spoken_plan(turn: Turn, grammar: Grammar) -> str:
    return speak(read(turn["brief"]), grammar)


def _is_progress_note(turn: Turn) -> bool:
    """Return whether a turn only records an edit of the picture, a "done", or a planner's words with no reply."""
    return turn["brief"] in ("edit", "done") or (turn["source"] == Source.PLANNER and not turn["brief"])


def _is_analyzer_objection(turn: Turn) -> bool:
    return turn["source"] == Source.ANALYZER and turn["brief"] != "accept"


def _turns_since_user(dialogue: Sequence[Turn]) -> Sequence[Turn]:
    last_user_index = max(index for index, turn in enumerate(dialogue) if turn["source"] == Source.USER)
    return dialogue[last_user_index + 1 :]
