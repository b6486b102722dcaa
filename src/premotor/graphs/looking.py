"""How a look at the table, and the names that a person uses, enter the state."""

import re
from typing import Any

from premotor.core.scene import dump_scene
from premotor.core.table import TableMap
from premotor.graphs.state import State
from premotor.graphs.workcells import Look
from premotor.language.noun_phrases import NounPhrase, noun_phrases


def phrases_of(state: State) -> list[NounPhrase]:
    """The noun phrases in all that the person has said in this request."""
    said = (turn["text"] for turn in state["dialogue"] if turn["source"] == "user")
    return list(dict.fromkeys(phrase for text in said for phrase in noun_phrases(text)))


def table_of(state: State) -> TableMap | None:
    return TableMap.from_dict(stored) if (stored := state.get("table")) else None


def scene_update(look: Look) -> dict[str, Any]:
    """The update that makes a look the one to plan from."""
    return {"scene": dump_scene(look.scene), "table": look.table.to_dict() if look.table else None}


def with_new_ids(state: State, new_ids: dict[str, str]) -> dict[str, Any]:
    """The update that follows renamed objects through the dialogue and the history, so that `undo` still finds them."""
    if not new_ids:
        return {}

    def calls(text: str) -> str:
        return re.sub(r"\w+", lambda word: new_ids.get(word[0], word[0]), text)

    def scene(things: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [thing | {"id": new_ids.get(thing["id"], thing["id"])} for thing in things]

    history = [{**each, "did": calls(each["did"]), "scene": scene(each["scene"])} for each in state.get("history", [])]
    dialogue = [{**turn, "brief": calls(turn["brief"])} for turn in state["dialogue"]]
    return {
        "history": history,
        "dialogue": dialogue,
        "first": scene(state.get("first", [])),
        "reply": calls(state["reply"]),
    }
