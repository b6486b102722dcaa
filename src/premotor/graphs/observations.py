"""How a look at the table, and the names that the person uses for its objects, enter the state."""

import re
from pathlib import Path

from premotor.core.names import name_words
from premotor.core.scene import Scene, SceneObject, SceneObjectRecord, dump_scene
from premotor.graphs.state import Exchange, State, overwrite
from premotor.graphs.workcells.base import Observation, Workcell
from premotor.graphs.written_plans import is_written_plan
from premotor.language.constructs import construct_of
from premotor.language.noun_phrases import NounPhrase, find_noun_phrases
from premotor.language.replies import Look
from premotor.language.terms import read
from premotor.language.unidentified import find_left_out
from premotor.prompts.dialogue import Brief, Source, Turn

_MAX_NAME_WORDS = 5
"""A longer text in the planner's `look` is cut to this many words before the detector gets it."""


def user_phrases(state: State) -> list[NounPhrase]:
    """Return the noun phrases in all that the person has said in this request, each once.

    One that has been settled by a guess is left out, so that no later look gives it to another object.
    """
    guesses = " ".join(list_guesses(state))
    texts = [entry["text"] for entry in state["dialogue"] if entry["source"] == Source.USER]
    phrases = (phrase for text in texts if not is_written_plan(text) for phrase in find_noun_phrases(text))
    return [phrase for phrase in dict.fromkeys(phrases) if f'"{phrase.words}"' not in guesses]


def list_guesses(state: State) -> list[str]:
    """Return the sentence for each name that this request has given to its likeliest object."""
    return [entry["text"] for entry in state["dialogue"] if entry["brief"] == Brief.GUESSED]


def find_omitted(state: State, scene: Scene) -> list[SceneObject]:
    """List the unidentified objects of a scene that stay, although the request is for "all" of some class.

    After a slip the state's reply names ids, so the planner's own latest reply is read too.
    """
    words = " ".join(entry["text"] for entry in state["dialogue"] if entry["source"] == Source.USER)
    replies = [entry["brief"] for entry in state["dialogue"] if entry["source"] == Source.PLANNER]
    plan = tuple(statement for calls in (state["reply"], *replies[-1:]) if calls for statement in read(calls))
    return find_left_out(plan, words, scene)


def name_looked_for(state: State) -> str:
    """Return the name in the planner's `look`, or an empty string if that is not its latest reply."""
    reply = construct_of(read(state["reply"])[0]) if state["reply"] else None
    return " ".join(name_words(reply.target)[:_MAX_NAME_WORDS]) if isinstance(reply, Look) else ""


def plan_from(observation: Observation) -> State:
    """Return the update that makes an observation the one to plan from."""
    table = observation.table.to_dict() if observation.table else None
    return {"scene": dump_scene(observation.scene), "table": table}


def latest_picture(state: State, workcell: Workcell) -> Path | None:
    """Return the file of the latest look's marked picture, which is always in the workcell's own folder."""
    pictures = state.get("pictures")
    return workcell.folder / Path(pictures[-1]["file"]).name if pictures else None


def rename_objects(state: State, new_ids: dict[str, str], new_turn: Turn) -> State:
    """Return the update that follows renamed objects through the dialogue and the history, so `undo` still finds them.

    Args:
        state: The state, with the old ids.
        new_ids: The new id of each renamed object, by its old one.
        new_turn: A turn to add to the dialogue, which already uses the new ids.
    """
    if not new_ids:
        return {"dialogue": [new_turn]}
    dialogue: list[Turn] = [
        {**entry, "brief": _rename_in_calls(entry["brief"], new_ids)} for entry in state["dialogue"]
    ]
    return {
        "history": rename_in_history(state.get("history", []), new_ids),
        "dialogue": overwrite([*dialogue, new_turn]),
        "first": _rename_in_scene(state.get("first", []), new_ids),
        "reply": _rename_in_calls(state["reply"], new_ids),
    }


def rename_in_history(history: list[Exchange], new_ids: dict[str, str]) -> list[Exchange]:
    """Return the earlier requests, with each renamed object under its new id."""
    return [
        {**past, "did": _rename_in_calls(past["did"], new_ids), "scene": _rename_in_scene(past["scene"], new_ids)}
        for past in history
    ]


def _rename_in_calls(calls: str, new_ids: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: new_ids.get(word[0], word[0]), calls)


def _rename_in_scene(records: list[SceneObjectRecord], new_ids: dict[str, str]) -> list[SceneObjectRecord]:
    return [{**record, "id": new_ids.get(record["id"], record["id"])} for record in records]
