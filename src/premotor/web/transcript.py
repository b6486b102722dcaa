"""A thread's dialogue as a person reads it. The turns that are meant for the models are marked as details."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from premotor.graphs.state import State
from premotor.language.constructs import construct_of
from premotor.language.replies import Talk
from premotor.language.responses import PLAN_AGAIN
from premotor.language.terms import read
from premotor.prompts.dialogue import Brief, Source, Turn, is_objection
from premotor.session.snapshot import Snapshot


class Line(TypedDict):
    """One line of the transcript.

    Attributes:
        source: A `Source`, or "result" for the end of a request.
        text: Its words.
        is_detail: Whether it is hidden unless the person asks for the details.
        outcome: For a result, its `Outcome`.
        report: For a result, the number of its request if that has a report.
    """

    source: str
    text: str
    is_detail: bool
    outcome: NotRequired[str]
    report: NotRequired[int]


def write_transcript(snapshot: Snapshot) -> list[Line]:
    """Return the lines of all the thread's requests, in order."""
    states = [state for state in (*snapshot.earlier, snapshot.state) if state.get("dialogue")]
    return [line for state in states for line in _lines_of(state, snapshot)]


def _lines_of(state: State, snapshot: Snapshot) -> Iterator[Line]:
    for entry in state["dialogue"]:
        cause, is_replanned, _ = entry["text"].partition(PLAN_AGAIN)
        if entry["source"] == Source.PERCEPTOR and is_replanned:
            yield {"source": entry["source"], "text": cause + PLAN_AGAIN, "is_detail": False}
        is_result = bool(state["outcome"]) and entry is state["dialogue"][-1] and entry["text"] == state["message"]
        if not is_result:
            yield {"source": entry["source"], "text": entry["text"], "is_detail": not _is_for_people(entry)}
    if state["outcome"]:
        result: Line = {"source": "result", "text": state["message"], "is_detail": False, "outcome": state["outcome"]}
        if snapshot.report_of(number := state.get("number", 1)).is_file():
            result["report"] = number
        yield result


def _is_for_people(entry: Turn) -> bool:
    if entry["source"] == Source.USER or entry["brief"] in (Brief.NOTED, Brief.WAITING, Brief.EDIT):
        return True
    if entry["source"] == Source.PLANNER and entry["brief"] not in ("", entry["text"], *Brief):
        return isinstance(construct_of(read(entry["brief"])[0]), Talk)
    return entry["source"] == Source.ANALYZER and is_objection(entry)
