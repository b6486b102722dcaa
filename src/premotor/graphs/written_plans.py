"""Requests that are written in the plan language. No model reads them, and they pass the same rehearsal as any plan."""

import re

from premotor.core.errors import ReplyError
from premotor.core.scene import Scene
from premotor.graphs.state import State
from premotor.language.grammar import FORMS, grammar_of
from premotor.language.replies import Say
from premotor.language.terms import Plan, read
from premotor.language.validation import check_plan
from premotor.prompts.dialogue import Brief, Source, is_objection

_FIRST_CALL = re.compile(r"\s*(\w+)\(")


def is_written_plan(text: str) -> bool:
    """Tell whether a person's text starts as a goal, a primitive or a query does, as in `put(`."""
    names = {Say.name, *(form.pattern.name for sort in ("GOAL", "PRIMITIVE") for form in FORMS[sort])}
    return bool((call := _FIRST_CALL.match(text)) and call[1] in names)


def has_written_request(state: State) -> bool:
    """Tell whether the person's latest words, apart from edits, are in the plan language."""
    return is_written_plan(_latest_words(state))


def written_reply(state: State, scene: Scene) -> Plan | None:
    """Return the person's written plan as the planner's reply, or a refusal once a check has objected to it.

    Returns:
        None if the person's latest words are not in the plan language.

    Raises:
        ReplyError: If the plan has a mistake. The message says what to write instead.
    """
    if not has_written_request(state):
        return None
    latest = state["dialogue"][-1]
    if is_objection(latest) and latest["brief"] not in (Brief.ALREADY, Brief.EDIT):
        return read("decline(blocked)")
    try:
        return check_plan(read(_latest_words(state)), grammar_of(scene))
    except ReplyError as error:
        raise ReplyError(f"the request is not valid in the plan language: {error}") from error


def _latest_words(state: State) -> str:
    turns = (entry for entry in reversed(state["dialogue"]) if entry["source"] == Source.USER)
    return next((entry["text"] for entry in turns if entry["brief"] != Brief.EDIT), "")
