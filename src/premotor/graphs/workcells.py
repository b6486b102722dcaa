"""The live things behind one thread, and what the shared nodes need to know of each arm."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

from PIL.Image import Image

from premotor.core.errors import InputError, RobotError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.catalogue import ObjectType
from premotor.core.scene import Scene
from premotor.core.table import TableMap
from premotor.graphs.state import Settings, State, Stop
from premotor.language.noun_phrases import NounPhrase, as_phrase
from premotor.llm.client import Client
from premotor.robots.cameras.heightmap import HeightMap
from premotor.robots.interface import Frame, Robot, SuctionRobot
from premotor.robots.ur5e.pick_place import PickPlace, Retreat
from premotor.tools.motion import executor
from premotor.tools.motion.actions import Action
from premotor.tools.motion.limit_guard import FrankaGuard, Guard, SuctionGuard
from premotor.tools.motion.retreat import retreat
from premotor.tools.perception.detector import Detector
from premotor.tools.perception.detector_factory import Remembering, fr3_detector, ur5e_detector
from premotor.tools.perception.naming.matching import renamed
from premotor.tools.perception.overlay import overlay
from premotor.tools.perception.perceptor import sighted, survey
from premotor.tools.subgoals import drawing
from premotor.tools.subgoals.view import View, see

FORMAT = 1
"""Of a motion's file."""


@dataclass(frozen=True)
class Look:
    """What one look at the table showed.

    Attributes:
        picture: The detections, drawn over the camera's frames.
        table: The table's edge and the space that was out of sight, if they are mapped.
        warnings: Sentences on whatever contradicts the camera's calibration.
        new_ids: For each object that took its name from the person's words, its old id and its new one.
    """

    scene: Scene
    picture: Image
    table: TableMap | None = None
    warnings: Sequence[str] = ()
    new_ids: dict[str, str] = field(default_factory=dict)


@dataclass
class Workcell(ABC):
    robot: Any
    client: Client
    folder: Path
    persist: Callable[[], None] = field(default=lambda: None, kw_only=True)
    """Copies the folder's changes to wherever the thread is kept."""
    limits: Limits = field(default=NO_LIMITS, kw_only=True)
    settings: Settings = field(default_factory=Settings, kw_only=True)
    """Those that choose the detector."""

    looks: ClassVar[int]
    """2 if a thorough look sees more than a plain one."""
    decisions: ClassVar[tuple[str, ...]]
    """What the person may do at approval."""

    @abstractmethod
    def look(
        self,
        expected: Scene,
        thorough: bool,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Look:
        """Look at the real table. `wanted` is a name that the planner looks for; `phrases` are the person's.

        With `afresh`, objects are segmented and shaped anew even if they have not moved.
        """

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
        (file := self.new_file("motion", "json")).write_text(json.dumps({"format": FORMAT, **motion}))
        return file.name

    def motion(self, state: State | Stop) -> dict[str, Any]:
        found = dict(json.loads((file := self.folder / state["motion"]).read_text()))
        if found.get("format", FORMAT) != FORMAT:
            raise InputError(f"{file} has format {found['format']}; this version reads format {FORMAT}")
        return found


@dataclass
class FrankaCell(Workcell):
    robot: Robot
    types: Mapping[str, ObjectType] | None = None
    """What the detector has reference views of, if not the settings' objects."""

    looks, decisions = 2, ("approve", "reject")

    @cached_property
    def detector(self) -> Detector:
        return fr3_detector(self.settings.detector, self.settings.objects, self.types, self.settings.hide_meshes)

    def frames(self, thorough: bool) -> list[Frame]:
        return survey(self.robot, thorough, self.limits)

    def look(
        self,
        expected: Scene,
        thorough: bool,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Look:
        sighting = sighted(self.frames(thorough), self.detector, expected, [wanted], self.limits, afresh)
        scene, new_ids = renamed(sighting.scene, [*phrases, as_phrase(wanted)] if wanted else phrases)
        masks = {new_ids.get(id_, id_): each for id_, each in sighting.masks.items()}
        picture = overlay(replace(sighting, scene=scene, masks=masks))
        return Look(scene, picture, sighting.table, sighting.warnings, new_ids)

    def action(self, state: State) -> tuple[executor.Action, str]:
        """The very trajectories that were rehearsed."""
        return Action.from_dict(self.motion(state)["actions"][state["step"]]), f"{state['motion']}/{state['step']}"

    def node_for(self, step: int, steps: int) -> str:
        return "recheck" if not step else "execute" if step < steps else "verify"

    def retreat(self, stop: Stop, holding: bool) -> executor.Action:
        way = retreat(self.robot, Action.from_dict(self.motion(stop)["actions"][stop["step"]]), holding)
        _check_way_home(FrankaGuard(self.limits), way.commands)
        return way


@dataclass
class CaptureCell(FrankaCell):
    """A table that is known from pictures alone, with no robot attached."""

    captured: Sequence[Frame] = ()

    looks = 1

    @cached_property
    def detector(self) -> Detector:
        return Remembering(super().detector)

    def frames(self, thorough: bool) -> list[Frame]:
        return list(self.captured)


@dataclass
class SuctionCell(Workcell):
    robot: SuctionRobot
    types: dict[str, ObjectType]
    """What the detector has reference views of."""

    looks, decisions = 1, ("approve", "edit", "reject")

    @cached_property
    def detector(self) -> Detector:
        return ur5e_detector(self.settings.detector, self.settings.objects, self.types)

    def view(self, expected: Scene, wanted: str = "") -> View:
        return see(self.detector, HeightMap.fuse([self.robot.observe()]), expected, wanted)

    def look(
        self,
        expected: Scene,
        thorough: bool,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Look:
        view = self.view(expected, wanted)
        return Look(view.scene, drawing.labelled(view))

    def action(self, state: Any) -> tuple[executor.Action, str]:
        """What the policy chose."""
        return PickPlace(**state["action"]), f"{state['motion']}/{state['step']}/{state['retries']}"

    def node_for(self, step: int, steps: int) -> str:
        return "policy"

    def retreat(self, stop: Stop, holding: bool) -> executor.Action:
        if self.limits:
            _check_way_home(SuctionGuard(self.limits), Retreat().paths(self.robot.joints()))
        return Retreat()

    def keep(self, view: View) -> str:
        view.save(file := self.new_file("view", "npz"))
        return file.name

    def kept(self, file: str) -> View:
        return View.load(self.folder / file)


def _check_way_home(guard: Guard, commands: Sequence[Any]) -> None:
    if breach := guard.breach(commands):
        raise RobotError(f"{breach} on its way home; guide it clear by hand")
