"""What the arm graphs keep between nodes and work with. State is JSON alone; pictures and motions are files."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from langchain_core.messages import AnyMessage
from langgraph.graph import add_messages
from typing_extensions import TypedDict

from premotor.models.client import TIMEOUT, Client
from premotor.prompts.dialogue import Turn
from premotor.robot import Robot
from premotor.scene import Scene, load_scene
from premotor.tools.perception.detector import CatalogueDetector, Detector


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


class Input(TypedDict, total=False):
    request: str
    messages: Annotated[list[AnyMessage], add_messages]


class State(Input, total=False):
    settings: dict[str, Any]
    dialogue: list[Turn]
    scene: list[dict[str, Any]]
    pictures: list[dict[str, str]]
    """What each look detected: a file in the workcell's folder, and a caption."""
    thorough: bool
    """Whether the planner has asked for a look."""
    rounds: int
    reply: str
    """The planner's latest calls."""
    question: str
    motion: str
    """The file of the rehearsed motion."""
    plan: list[str]
    """Its primitives."""
    step: int
    outcome: str
    message: str
    usage: dict[str, int]
    seconds: dict[str, float]


@dataclass
class Workcell:
    """The live things behind one thread."""

    robot: Robot
    client: Client
    folder: Path

    @cached_property
    def detector(self) -> Detector:
        return CatalogueDetector()

    @property
    def ledger(self) -> Path:
        return self.folder / "ledger.sqlite"

    def motion(self, state: State) -> dict[str, Any]:
        return dict(json.loads((self.folder / state["motion"]).read_text()))


def scene_of(state: State) -> Scene:
    return load_scene(state["scene"])
