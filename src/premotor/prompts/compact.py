"""The embedded model's prompts. Training builds its inputs with these functions, so a change here needs retraining."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from premotor.core.scene import name_of
from premotor.language.grammar import Grammar
from premotor.language.spoken import speak, spelt
from premotor.language.terms import read
from premotor.prompts.dialogue import Turn

MAX_EARLIER = 2
"""How many of the thread's earlier requests the model was trained to read."""

_NUMBER = re.compile(r"((?:(?<![a-z0-9])-)?(?:\d+(?:\.\d+)?|(?<![a-z0-9.])\.\d+))")


def planner(grammar: Grammar, dialogue: Sequence[Turn]) -> str:
    style = "primitives " if grammar.start == "primitives" else ""
    return style + _situation(grammar, dialogue)


def stepper(grammar: Grammar, resting: Sequence[tuple[str, str, str]], dialogue: Sequence[Turn]) -> str:
    """`resting` is what the picture shows, such as ("red_block_1", "in", "blue_bowl_2"). Twins are counted."""
    facts = []
    for (name, where), count in Counter((name_of(id_), f"{at} {name_of(base)}") for id_, at, base in resting).items():
        facts.append(f"{'all' if count == grammar.names[name] else count} {name} {where}")
    heard = [t for t in dialogue if t["brief"] not in ("edit", "done") and (t["brief"] or t["source"] != "planner")]
    return f"step {_situation(grammar, heard)} now: {spelt(', '.join(facts)) or 'all apart'}."


def analyzer(grammar: Grammar, dialogue: Sequence[Turn]) -> str:
    """The prompt that judges the dialogue's last turn, a plan."""
    *before, proposal = dialogue
    last = _since_user(before)
    stands_by = len(last) > 1 and last[-1]["source"] == "analyzer" and last[-2]["brief"] == proposal["brief"]
    verb = "insists" if stands_by else "plan"
    agreed = before[: len(before) - len(last)]
    return f"{_situation(grammar, agreed)} {verb}: {speak(read(proposal['brief']), grammar)}. correct?"


def _is_objection(turn: Turn) -> bool:
    return turn["source"] == "analyzer" and turn["brief"] != "accept"


def _since_user(dialogue: Sequence[Turn]) -> Sequence[Turn]:
    return dialogue[max(index for index, turn in enumerate(dialogue) if turn["source"] == "user") + 1 :]


def _situation(grammar: Grammar, dialogue: Sequence[Turn]) -> str:
    """The table, earlier requests, all that the person said and what they replied to, and the latest objection."""
    table = ", ".join(name if count == 1 else f"{count} {name}" for name, count in grammar.names.items())
    parts = [f"table: {spelt(table) or 'empty'}"]
    proposal = ""
    for turn in [turn for turn in dialogue if turn["source"] == "earlier"][-MAX_EARLIER:]:
        parts += [f"earlier: {tidy(turn['text'])}", f"did: {speak(read(turn['brief']), grammar)}"]
    for turn in dialogue:
        if turn["source"] == "planner":
            proposal = speak(read(turn["brief"]), grammar)
        elif turn["source"] == "user":
            parts += [f"robot: {proposal}"] * bool(proposal) + [f"user: {tidy(turn['text'])}"]
    last = _since_user(dialogue)
    if last and last[-1]["source"] in ("analyzer", "simulator"):
        again = last[-1]["source"] == "analyzer" and sum(map(_is_objection, last)) > 1
        parts += [f"robot: {proposal}", f"{'again' if again else 'critic'}: {last[-1]['brief']}"]
    if any(turn["brief"] == "looked" for turn in dialogue if turn["source"] == "perceptor"):
        parts.append("looked")
    return " ".join(part if part.endswith("?") else f"{part}." for part in parts)


def tidy(text: str) -> str:
    """One spelling for case, spacing and numbers, so that the model can copy them token for token."""
    text = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN)
    text = _NUMBER.sub(lambda number: " " + re.sub(r"^(-?)\.", r"\g<1>0.", number[0]) + " ", text)
    return " ".join(text.split()).rstrip(".! ")


_PLAIN = str.maketrans(
    dict(zip("\u2212\u2013\u2014\u2018\u2019\u201c\u201d_{}<", "---''\"\" ()(", strict=True))
    | {"\u2192": " -> ", "\u2194": " (-> ", "~": " about ", "\u2044": "/"}
)
"""Signs that T5 has no token for."""
