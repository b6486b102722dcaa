"""The arm as LangChain tools. Approval is a LangGraph interrupt, so the agent needs a checkpointer."""

import json
from base64 import b64encode
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any, cast

from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langgraph.types import interrupt

from premotor.agents import descriptions
from premotor.agents.operations import Call, Operations, Reply
from premotor.core.errors import InputError, ModelError, RobotError, suggest
from premotor.graphs.decisions import Decision, DecisionType, review_request
from premotor.session.options import RunOptions
from premotor.session.snapshot import WaitingAction

__all__ = ["create_tools"]

_Content = str | list[dict[str, str]]
_FIELDS_FOR_MODEL = ("outcome", "message", "moved", "plan", "plan_id", "objects", "stopped")
"""The rest, with a simulated table's true state, is only in the tool message's artifact."""


def create_tools(
    *, thread: str | None = None, database: str | None = None, pictures: bool = False, **options: Any
) -> list[BaseTool]:
    """Return the tools `look`, `plan`, `answer`, `execute` and `stop`, which share one table.

    `execute` interrupts the graph in the shape that Agent Chat UI and LangChain's human-in-the-loop middleware use.
    Resume it with `{"decisions": [{"type": "approve"}]}`, or with the type "edit" or "reject". Each tool message's
    `artifact` has all the fields of the result.

    Args:
        thread: The id of a Premotor thread to continue. By default the first call starts one.
        database: A PostgreSQL URL, if threads are kept there.
        pictures: Whether each tool message also holds a picture, for a model that accepts them there.
        **options: Those of `premotor.run` that set up a thread, such as `scene`, `robot`, `arm` and `model`.

    Raises:
        InputError: If an option is wrong.
    """
    names = [field.name for field in fields(RunOptions)]
    if unknown := [name for name in options if name not in names]:
        raise InputError(f'no option "{unknown[0]}"; {suggest(unknown[0], names)}')
    operations = Operations(RunOptions(**options), thread, database)

    def look() -> Reply:
        return operations.look(Call())

    def plan(request: str) -> Reply:
        return operations.plan(request, Call())

    def answer(text: str) -> Reply:
        return operations.answer(Call(answer=text))

    def execute(plan_id: str) -> Reply:
        waiting = operations.find_waiting(plan_id)
        return operations.execute(plan_id, Call(decision=_ask_person(waiting) if waiting else None))

    def stop() -> Reply:
        return operations.stop()

    return [
        _to_tool(look, descriptions.LOOK, pictures),
        _to_tool(plan, descriptions.PLAN, pictures),
        _to_tool(answer, descriptions.ANSWER, pictures),
        _to_tool(execute, descriptions.EXECUTE, pictures),
        _to_tool(stop, descriptions.STOP, pictures),
    ]


def _ask_person(waiting: WaitingAction) -> Decision:
    """Interrupt until the reply is one decision that counts for this plan."""
    allowed = [kind for kind in DecisionType if kind != DecisionType.EDIT or "recovery" not in waiting.args]
    while True:
        match interrupt(review_request(waiting.description, waiting.args, allowed)):
            case {"decisions": [{"type": kind} as decision]} if kind in allowed:
                if decision.get("plan_id", waiting.plan_id) == waiting.plan_id:
                    return cast(Decision, {**decision, "plan_id": waiting.plan_id})


def _to_tool(operation: Callable[..., Reply], description: str, has_pictures: bool) -> BaseTool:
    @wraps(operation)
    def run(**arguments: str) -> tuple[_Content, dict[str, Any]]:
        try:
            reply = operation(**arguments)
        except (InputError, ModelError, RobotError) as error:
            raise ToolException(str(error)) from error
        shown = {name: reply.fields[name] for name in _FIELDS_FOR_MODEL if name in reply.fields}
        text = json.dumps(shown, ensure_ascii=False)
        if not (has_pictures and reply.picture):
            return text, reply.fields
        picture = {"type": "image", "base64": b64encode(reply.picture).decode(), "mime_type": "image/jpeg"}
        return [{"type": "text", "text": text}, picture], reply.fields

    return StructuredTool.from_function(
        run, description=description, response_format="content_and_artifact", handle_tool_error=True
    )
