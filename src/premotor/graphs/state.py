"""What the arm graphs keep between nodes. State is JSON alone; pictures and motions are files."""

from dataclasses import dataclass
from typing import Annotated, Any

from langchain_core.messages import AnyMessage
from langgraph.graph import add_messages
from typing_extensions import TypedDict

from premotor.core.scene import Scene, SceneObjectRecord, load_scene
from premotor.core.table import TableMapRecord
from premotor.llm.client import TIMEOUT
from premotor.prompts.dialogue import Turn


@dataclass(frozen=True)
class Settings:
    """A run's context. The first node copies it into the state, since LangGraph drops context on resume."""

    scene: str | None = None
    seed: int = 0
    model: str | None = None
    base_url: str | None = None
    timeout: float = TIMEOUT
    style: str = "goals"
    max_rounds: int = 10
    objects: str | None = None
    generator: str = "diffusion"
    policy: str | None = None
    max_steps: int = 30
    detector: str = "default"
    analyzer: bool = True
    simulator: bool = True
    """With either off, MultiTalk runs as one of its paper's ablations. Only a simulated table can be run so."""
    feedback: str = "visual"
    """What Plan Diffuser's planner is told: each imagined picture; its own `memory` of its steps; or `none`."""
    camera: str = "exact"
    """The simulated FR3's camera: `exact` or `realistic`."""
    hide_meshes: bool = False
    """Whether the detector and the twin must do without any model of the objects."""


class Input(TypedDict, total=False):
    request: str
    messages: Annotated[list[AnyMessage], add_messages]


class Exchange(TypedDict):
    """An earlier request: all that the person said, the planner's calls with ids, and the table at its start."""

    words: str
    did: str
    scene: list[SceneObjectRecord]


class Stop(TypedDict):
    """The action at which an approved motion stands."""

    motion: str
    step: int


class State(Input, total=False):
    settings: dict[str, Any]
    number: int
    """Of the request, from 1."""
    history: list[Exchange]
    dialogue: list[Turn]
    scene: list[SceneObjectRecord]
    """What the plan starts from."""
    table: TableMapRecord | None
    """The map of what the cameras saw of the table, if one was made."""
    warnings: list[str]
    """What that look says of the calibration. They are repeated at approval."""
    first: list[SceneObjectRecord]
    """The table at the start of the request, if a slip has changed `scene` since."""
    last: list[SceneObjectRecord]
    """The table after the motion, whose ids the next request keeps."""
    pictures: list[dict[str, str]]
    """What each look detected: a file in the workcell's folder, and a caption."""
    thorough: bool
    """Whether the planner has asked for a look."""
    rounds: int
    reply: str
    """The planner's latest calls."""
    question: str
    motion: str
    """The file of the motion to approve, with the goals and the scene that it should end in."""
    plan: list[str]
    """Its primitives."""
    description: str
    """The same in plain words."""
    exhibits: dict[str, str]
    """What else the person is shown at approval."""
    step: int
    moved: bool
    stopped: Stop | None
    """Set while the arm is at work, and so still set if it was cut short."""
    replans: int
    outcome: str
    message: str
    usage: dict[str, int]
    seconds: dict[str, float]


class Subgoal(TypedDict):
    """One imagined step. `before`, `after` and `real` are files of views; `real` is empty until the step is made."""

    id: str
    place: str
    end: SceneObjectRecord
    before: str
    after: str
    real: str
    pinned: bool
    """Whether the person chose it."""


class DiffuserState(State, total=False):
    """Its `scene` is that of the first picture."""

    origin: str
    """The real view that the plan starts from."""
    subgoals: list[Subgoal]
    made: list[Subgoal]
    """The steps that were made before the latest replan."""
    draft: dict[str, Any]
    """The step being imagined: its `id`, `place`, `ends` and `pinned`, and how many pictures of it have `failed`."""
    imagined: str
    notes: list[str]
    change: Any
    """The person's edit, as they sent it."""
    action: dict[str, Any]
    retries: int


def settings_of(state: State) -> Settings:
    """A stored thread may lack the newer ones."""
    return Settings(**state["settings"])


def scene_of(state: State) -> Scene:
    return load_scene(state["scene"])
