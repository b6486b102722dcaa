"""The live things behind one thread, and what the shared nodes need to know of each arm."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

from PIL.Image import Image

from premotor.envs.catalogue import ObjectType
from premotor.envs.ravens.heightmap import HeightMap
from premotor.envs.ravens.primitive import PickPlace
from premotor.graphs.state import State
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


@dataclass
class Workcell(ABC):
    robot: Any
    client: Client
    folder: Path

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

    @property
    def ledger(self) -> Path:
        return self.folder / "ledger.sqlite"

    def new_file(self, stem: str, suffix: str) -> Path:
        return self.folder / f"{stem}-{uuid4().hex[:8]}.{suffix}"

    def keep_motion(self, motion: dict[str, Any]) -> str:
        (file := self.new_file("motion", "json")).write_text(json.dumps(motion))
        return file.name

    def motion(self, state: State) -> dict[str, Any]:
        return dict(json.loads((self.folder / state["motion"]).read_text()))


@dataclass
class FrankaCell(Workcell):
    robot: Robot

    decisions = ("approve", "reject")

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
        return "execute" if step < steps else "verify"


@dataclass
class SuctionCell(Workcell):
    robot: SuctionRobot
    types: dict[str, ObjectType]
    """What the detector has reference views of."""

    decisions = ("approve", "edit", "reject")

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

    def keep(self, view: View) -> str:
        view.save(file := self.new_file("view", "npz"))
        return file.name

    def kept(self, file: str) -> View:
        return View.load(self.folder / file)
