"""The dialogue that all roles share."""

from typing_extensions import TypedDict


class Turn(TypedDict):
    """`text` is for people and general models. `brief` is the planner's reply as written, or an objection's gist."""

    source: str
    text: str
    brief: str


def turn(source: str, text: str, brief: str = "") -> Turn:
    return {"source": source, "text": text, "brief": brief}
