"""The live things behind one thread, and what the shared nodes need to know of each arm."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

from PIL.Image import Image

from premotor.envs.catalogue import ObjectType
from premotor.envs.ravens.heightmap import HeightMap
from premotor.envs.ravens.primitive import PickPlace, Retreat
from premotor.graphs.state import State, Stop
from premotor.models.client import Client
from premotor.robot import Robot, SuctionRobot
from premotor.scene import Scene
from premotor.tools import executor
from premotor.tools.imagining import drawing
from premotor.tools.imagining.view import View, see
from premotor.tools.motion import Action
from premotor.tools.perception.detector import CatalogueDetector, Detector
from premotor.tools.perception.overlay import overlay
from premotor.tools.perception.perceptor import look
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.retreat import retreat


@dataclass
class Workcell(ABC):
    robot: Any
    client: Client
    folder: Path
    persist: Callable[[], None] = field(default=lambda: None, kw_only=True)
    """Copies the folder's changes to wherever the thread is kept."""

    looks: ClassVar[int]
    """2 if a thorough look sees more than a plain one."""
    decisions: ClassVar[tuple[str, ...]]
    """What the person may do at approval."""

    @abstractmethod
    def look(self, expected: Scene, thorough: bool) -> tuple[Scene, Image]:
        """The real table, and a picture of the detections."""

    @abstractmethod
    def action(self, state: State) -> tuple[executor.Action, str]:
        """What to send for the current step, and its key in the ledger."""

    @abstractmethod
    def node_for(self, step: int, steps: int) -> str:
        """The node that goes on once `step` of the plan's steps are done."""

    @abstractmethod
    def retreat(self, stop: Stop, holding: bool) -> executor.Action:
        """The way home from an action that was cut short. `holding` is false if the tool is known to be empty."""

    @property
    def ledger(self) -> Path:
        return self.folder / "ledger.sqlite"

    def new_file(self, stem: str, suffix: str) -> Path:
        return self.folder / f"{stem}-{uuid4().hex[:8]}.{suffix}"

    def keep_motion(self, motion: dict[str, Any]) -> str:
        (file := self.new_file("motion", "json")).write_text(json.dumps(motion))
        return file.name

    def motion(self, state: State | Stop) -> dict[str, Any]:
        return dict(json.loads((self.folder / state["motion"]).read_text()))


@dataclass
class FrankaCell(Workcell):
    robot: Robot

    looks, decisions = 2, ("approve", "reject")

    @cached_property
    def detector(self) -> Detector:
        return CatalogueDetector()

    def look(self, expected: Scene, thorough: bool) -> tuple[Scene, Image]:
        sighting = look(self.robot, self.detector, expected, thorough)
        return sighting.scene, overlay(sighting)

    def action(self, state: State) -> tuple[executor.Action, str]:
        """The very trajectories that were rehearsed."""
        return Action.from_dict(self.motion(state)["actions"][state["step"]]), f"{state['motion']}/{state['step']}"

    def node_for(self, step: int, steps: int) -> str:
        return "recheck" if not step else "execute" if step < steps else "verify"

    def retreat(self, stop: Stop, holding: bool) -> executor.Action:
        return retreat(self.robot, Action.from_dict(self.motion(stop)["actions"][stop["step"]]), holding)


@dataclass
class SuctionCell(Workcell):
    robot: SuctionRobot
    types: dict[str, ObjectType]
    """What the detector has reference views of."""

    looks, decisions = 1, ("approve", "edit", "reject")

    @cached_property
    def detector(self) -> Detector:
        return TopDownDetector(self.types)

    def view(self, expected: Scene) -> View:
        return see(self.detector, HeightMap.fuse([self.robot.observe()]), expected)

    def look(self, expected: Scene, thorough: bool) -> tuple[Scene, Image]:
        view = self.view(expected)
        return view.scene, drawing.labelled(view)

    def action(self, state: Any) -> tuple[executor.Action, str]:
        """What the policy chose."""
        return PickPlace(**state["action"]), f"{state['motion']}/{state['step']}/{state['retries']}"

    def node_for(self, step: int, steps: int) -> str:
        return "policy"

    def retreat(self, stop: Stop, holding: bool) -> executor.Action:
        return Retreat()

    def keep(self, view: View) -> str:
        view.save(file := self.new_file("view", "npz"))
        return file.name

    def kept(self, file: str) -> View:
        return View.load(self.folder / file)
