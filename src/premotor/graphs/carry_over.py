"""Carries an arm graph's state from one request to the next when the graph is a node of a user's graph.

LangGraph starts such a subgraph with an empty state at every call, though the table and the arm remain as the last
request left them. So the state is also kept in the workcell's folder, where `begin` finds it.
"""

from pathlib import Path
from typing import Literal, cast

from langgraph.runtime import Runtime
from langgraph.types import Overwrite
from pydantic import BaseModel, ValidationError

from premotor.core.errors import StorageError
from premotor.core.files import RESTORE_OR_START_AGAIN, read_stored, write_atomically
from premotor.graphs.settings import Settings
from premotor.graphs.state import State

_FILE = "state.json"
_NAMESPACE_SEPARATOR = "|"
"""LangGraph joins the names of nested graphs' nodes with it."""
_APPENDED_KEYS = ("dialogue", "pictures")
_DROPPED_KEYS = ("messages", "usage", "seconds")
"""The enclosing graph keeps the messages, and the totals are of one call only."""


class _StateFile(BaseModel):
    format: Literal[1] = 1
    state: dict[str, object]


def is_embedded(runtime: Runtime[Settings]) -> bool:
    """Return whether the node runs in a subgraph of a graph that has a checkpointer."""
    info = runtime.execution_info
    return bool(info and info.thread_id and _NAMESPACE_SEPARATOR in info.checkpoint_ns)


def save_state(folder: Path, state: State, update: State) -> None:
    """Store the state as it is once a node's update has been applied."""
    values: dict[str, object] = dict(state)
    for key, value in update.items():
        if isinstance(value, Overwrite):
            values[key] = value.value
        elif key in _APPENDED_KEYS:
            values[key] = [*cast(list[object], values[key]), *cast(list[object], value)]
        else:
            values[key] = value
    stored = _StateFile(state={key: value for key, value in values.items() if key not in _DROPPED_KEYS})
    write_atomically(folder / _FILE, stored.model_dump_json())


def load_state(folder: Path) -> State:
    """Return the stored state, which is empty before the thread's first request.

    Raises:
        StorageError: If the file is damaged or has another format.
    """
    if not (folder / _FILE).exists():
        return {}
    try:
        return cast(State, _StateFile.model_validate_json(read_stored(folder / _FILE, RESTORE_OR_START_AGAIN)).state)
    except ValidationError as error:
        raise StorageError(
            f"{folder / _FILE} is damaged, or is from a later version; {RESTORE_OR_START_AGAIN}"
        ) from error
