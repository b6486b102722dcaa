"""What a thread remembers of its earlier requests."""

from typing import Any

from premotor.core.scene import load_scene
from premotor.graphs.state import Exchange, State, scene_of
from premotor.language.recall import grounded, recalled
from premotor.language.terms import Plan, read, write
from premotor.prompts.dialogue import Turn, turn

_KEPT = 50
_TOLD = 6
"""How many of them a general model is told."""


def with_last(state: State) -> list[Exchange]:
    """The history, with the request that the state still holds."""
    if not state.get("dialogue") or not state.get("scene"):
        return state.get("history", [])
    plan = read(state["reply"] or "ask(what)")
    stands = state["outcome"] in ("done", "answered", "declined") or state.get("moved")
    last: Exchange = {
        "words": ". ".join(said["text"].rstrip(". ") for said in state["dialogue"] if said["source"] == "user"),
        "did": write(grounded(plan, scene_of(state))) if stands else "decline(cancelled)",
        "scene": [_without_appearance(thing) for thing in state.get("first") or state["scene"]],
    }
    kept = [*state.get("history", []), last]
    return kept[:1] + kept[1:][-_KEPT:]


def _without_appearance(thing: Any) -> Any:
    """Only perception needs an object's appearance, and it is large."""
    return {key: value for key, value in thing.items() if key not in ("appearance", "surface")}


def dialogue_of(state: State) -> list[Turn]:
    """The dialogue as a model gets it, after the latest of the earlier requests."""
    earlier = [turn("earlier", each["words"], each["did"]) for each in state.get("history", [])[-_TOLD:]]
    return [*earlier, *state["dialogue"]]


def plain(plan: Plan, state: State) -> Plan:
    """With plain places for those that refer to the past. Raises `Fault` if there is nothing to put back."""
    past = [(load_scene(each["scene"]), each["did"] == "undo") for each in state.get("history", [])]
    return recalled(plan, scene_of(state), past)
