"""Tells a simulated world which step the graph is at, so that its replay has a timeline."""

from collections.abc import Callable

from premotor.graphs.state import State

_ACTIVITIES = {
    "perceive": "looking at the table",
    "recheck": "checking the table",
    "slipped": "going home after a slip",
    "obstructed": "looking at the table",
    "recover": "freeing the arm",
    "verify": "checking the result",
}
"""The nodes, other than `execute`, in which the arm may move."""


def mark_steps(mark: Callable[[str], None]) -> Callable[[str, State], None]:
    """Return a function that takes each node that starts, and passes to `mark` the words for those that use the arm."""

    def on_node(node: str, state: State) -> None:
        if node == "execute":
            mark(f"step {state['step'] + 1}, {state['plan'][state['step']]}")
        elif node in _ACTIVITIES:
            mark(_ACTIVITIES[node])

    return on_node
