"""The state that the arm graphs keep between nodes.

It holds JSON values only. Pictures and motions are files in the workcell's folder, and the state has their names.
Threads store these keys, so they must not be renamed, and a key that is added later must be read with `get`.
"""

import operator
from collections.abc import Mapping
from typing import Annotated, Final, NotRequired, TypeVar, cast

from langchain_core.messages import AnyMessage
from langgraph.channels import EphemeralValue
from langgraph.graph import add_messages
from langgraph.types import Overwrite
from typing_extensions import TypedDict

from premotor.core.scene import Scene, SceneObjectRecord, load_scene
from premotor.core.table import TableMap, TableMapRecord
from premotor.graphs.decisions import Exhibits
from premotor.prompts.dialogue import Turn
from premotor.tools.account.record import Account

T = TypeVar("T")


def add_totals(totals: Mapping[str, float], increments: Mapping[str, float]) -> dict[str, float]:
    """Reducer that adds each increment to the total of its key. Seconds are rounded to the millisecond."""
    return {**totals, **{key: round(totals.get(key, 0) + value, 3) for key, value in increments.items()}}


def overwrite(value: T) -> T:
    """Mark a value in an update so that it replaces the state's value, and bypasses the key's reducer."""
    return cast(T, Overwrite(value))


class Exchange(TypedDict):
    """An earlier request on the thread.

    Attributes:
        words: All that the person said.
        did: The planner's calls, with their selectors resolved to ids.
        scene: The table at the start of the request.
    """

    words: str
    did: str
    scene: list[SceneObjectRecord]


class Picture(TypedDict):
    """A picture of what one look detected: its file in the workcell's folder, a caption, and its points' file."""

    file: str
    caption: str
    points: NotRequired[str]


class Stop(TypedDict):
    """The action at which an approved motion stands: the motion's file, and the index of the step."""

    motion: str
    step: int


class FaultRecord(TypedDict):
    """A `Fault` as JSON values. `rehearsal` is the file of the motion that led to it, if the twin was run."""

    kind: str
    description: str
    step: str
    objects: list[str]
    quantity: dict[str, str | float | None] | None
    suggestion: str
    rehearsal: NotRequired[str]


class Proposal(TypedDict):
    """A plan that has passed its rehearsal, and has not been offered yet.

    Attributes:
        motion: The motion's file. It is empty if nothing needs to move.
        plan: Its primitives.
        description: The plan in plain words, for the person.
        account: What the rehearsal did, if the analyzer is to judge it.
    """

    motion: str
    plan: list[str]
    description: str
    account: NotRequired[Account]


class Input(TypedDict, total=False):
    """The input of an arm graph: a request, or chat messages whose last one is the request."""

    request: str
    messages: Annotated[list[AnyMessage], add_messages]


GOTO_END: Final = "branch:to:__end__"
"""The channel that `Command(goto=END)` writes to, which is how Agent Chat UI marks a waiting thread as resolved.

LangGraph drops that write, and runs the waiting node again, unless the state has such a key. It lasts for one step.
"""
_Commands = TypedDict("_Commands", {"branch:to:__end__": Annotated[str, EphemeralValue(str, guard=False)]}, total=False)


class State(Input, _Commands, total=False):
    """The state of an arm graph. Nodes return the same type, with only the keys that they change."""

    # The thread
    settings: dict[str, object]
    """The fields of `Settings`."""
    number: int
    """The number of this request on its thread, from 1."""
    history: list[Exchange]

    # Perception
    scene: list[SceneObjectRecord]
    """The objects that the plan starts from."""
    table: TableMapRecord | None
    """The map of what the cameras saw of the table, if one was made."""
    warnings: list[str]
    """What that look says of the calibration. The warnings are repeated at approval."""
    first: list[SceneObjectRecord]
    """The objects at the start of the request, if a slip has changed `scene` since."""
    last: list[SceneObjectRecord]
    """The objects after the motion. The next request keeps their ids."""
    pictures: Annotated[list[Picture], operator.add]
    thorough: bool
    """Whether looks use every viewpoint, as they do once a closer look has been asked for."""
    wants_look: bool
    """Whether a closer look has been asked for and not yet taken."""

    # Planning
    dialogue: Annotated[list[Turn], operator.add]
    rounds: int
    reply: str
    """The planner's latest calls, in the plan language."""
    question: str
    """The planner's question, while it waits for an answer."""
    fault: FaultRecord | None
    """The latest fault that was sent back to the planner."""
    objected_motion: str
    """The file of the rehearsed motion to which the analyzer last objected."""
    proposal: Proposal | None
    """Set from a rehearsal until its plan is offered or objected to."""

    # The plan that waits for approval
    motion: str
    """The motion's file."""
    plan_id: str
    """The id under which it is approved. It stays the same if the motion is adjusted to a small shift."""
    plan: list[str]
    """Its primitives."""
    description: str
    """The plan in plain words."""
    exhibits: Exhibits
    set_aside: dict[str, object] | None
    """What is needed to offer it again, from the person's words about it until the planner's reply to them."""
    decision: str
    """The `DecisionType` of the person's latest decision."""
    change: object
    """The person's latest edit, as they sent it."""

    # Execution
    progress: str
    """The `Progress` that the latest node of the execution flow reported."""
    step: int
    """The index of the next step."""
    moved: bool
    """Whether any action of a plan has been sent to the arm in this request."""
    stopped: Stop | None
    """Set while the arm is at work, and so still set if its motion was cut short."""
    replans: int
    obstruction: str
    """How the table changed half way through the plan, until a new plan has been offered."""

    # The result
    outcome: str
    """An `Outcome`; empty until the request has ended."""
    message: str
    usage: Annotated[dict[str, int], add_totals]
    """The model's calls and tokens."""
    seconds: Annotated[dict[str, float], add_totals]
    """The time spent in each node."""


_SET_ASIDE_KEYS = (
    "plan",
    "motion",
    "reply",
    "scene",
    "table",
    "warnings",
    "thorough",
    "origin",
    "subgoals",
    "notes",
)
"""What may change between the person's words and the planner's reply. The last three are Plan Diffuser's."""


def set_plan_aside(state: State) -> State:
    """Return the update that withdraws the waiting plan, while the planner reads what the person said about it."""
    values = {key: value for key, value in state.items() if key in _SET_ASIDE_KEYS}
    return {"set_aside": values, "plan": [], "motion": ""}


def scene_of(state: State) -> Scene:
    """Return the scene that the plan starts from."""
    return load_scene(state["scene"])


def table_of(state: State) -> TableMap | None:
    """Return the map of what the cameras saw of the table, if one was made."""
    record = state.get("table")
    return TableMap.from_dict(record) if record else None
