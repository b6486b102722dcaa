"""What the nodes of any arm graph may ask of their workcell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from langgraph.store.memory import InMemoryStore
from PIL.Image import Image

from premotor.core.errors import RobotError, StorageError
from premotor.core.files import open_atomically, read_stored
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import Area, Scene
from premotor.core.table import TableMap
from premotor.core.work_area import working_in
from premotor.graphs.decisions import make_plan_id
from premotor.graphs.settings import Settings
from premotor.graphs.state import Picture, Stop
from premotor.language.constructs import adding_constructs
from premotor.language.noun_phrases import NounPhrase
from premotor.llm.client import Client
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.robots.interface import Arm, Frame
from premotor.tools.perception.point_sample import PointSample
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.placement.end_effectors.interface import EndEffector
from premotor.tools.placement.end_effectors.parallel_jaw import ParallelJaw
from premotor.tools.placement.memo import LayoutMemo
from premotor.tools.placement.skills.abilities import PICK_AND_PLACE
from premotor.tools.placement.skills.user_skills import load_skill_calls
from premotor.tools.rehearsal.record import MotionRecord
from premotor.tools.supervision.arm_rules import ArmRules
from premotor.tools.supervision.robot_state import UnfinishedAction
from premotor.tools.supervision.supervisor import RobotSite, Supervisor

LimitsSource = Limits | Callable[[], Limits]

_JPEG_QUALITY = 88


@dataclass(frozen=True)
class Observation:
    """What one look at the table showed.

    Attributes:
        scene: The detected objects.
        picture: The detections, drawn over the camera's frames.
        table: The table's edge and the space that was out of sight, if they are mapped.
        warnings: Sentences on whatever contradicts the camera's calibration.
        new_ids: For each object that took its name from the person's words, its new id by its old one.
        frames: The camera's frames, in the table's frame.
        masks: For each id, the object's mask in each of those frames, if the detector gives them.
    """

    scene: Scene
    picture: Image
    table: TableMap | None = None
    warnings: Sequence[str] = ()
    new_ids: dict[str, str] = field(default_factory=dict)
    frames: Sequence[Frame] = ()
    masks: Mapping[str, Sequence[Mask]] = field(default_factory=dict)


class Workcell(ABC):
    """The live objects behind one thread. Its robot is reached only through the supervisor.

    Args:
        robot: A proxy of the robot, so that a simulated world's true state is out of reach; None if there is no robot.
        rules: Those of its kind of arm.
        limits: The safety limits, or a function that reads them as they are now.
        robot_folder: Holds the robot's lock and state. A simulated robot belongs to its thread, whose folder it uses.

    Attributes:
        client: Calls the chat model.
        folder: Holds the thread's pictures, motions and ledger.
        settings: Choose the detector.
        persist: Copies the folder's changes to wherever the thread is stored.
        latest_look: The last observation that this process has stored a picture of, for a method that needs its frames.
        layouts: Solves plans, and remembers the latest.
        regions: The scene file's named regions.
        scratch_store: Holds the memory of runs that are given no store, such as evaluations. It ends with the workcell.
        can_look_closer: Whether a thorough look sees more than an ordinary one.
        arm: The description of an arm with a gripper, which also gives the work area.
    """

    can_look_closer = False
    arm: ArmModel = DEFAULT_ARM

    def __init__(
        self,
        robot: Arm | None,
        rules: ArmRules[Any],
        client: Client,
        folder: Path,
        *,
        settings: Settings | None = None,
        limits: LimitsSource = NO_LIMITS,
        persist: Callable[[], None] = lambda: None,
        robot_folder: Path | None = None,
    ) -> None:
        self.client = client
        self.folder = folder
        self.settings = settings or Settings()
        self.persist = persist
        self.latest_look: Observation | None = None
        self.layouts = LayoutMemo()
        self.regions: Mapping[str, Area] = {}
        self.scratch_store = InMemoryStore()
        self._read_limits = limits if callable(limits) else lambda: limits
        self._supervisor = None
        if robot is not None:
            site = RobotSite(robot_folder or folder, self.ledger, f"thread {folder.name}", persist)
            self._supervisor = Supervisor(robot, rules, site, self._read_limits, self.settings.camera_moves)

    @property
    def limits(self) -> Limits:
        """The safety limits, as they are now."""
        return self._read_limits()

    @property
    def can_move(self) -> bool:
        """Whether a robot is attached."""
        return self._supervisor is not None

    @property
    def supervisor(self) -> Supervisor[Any]:
        """The gate to the robot. The type of its actions depends on the arm."""
        if self._supervisor is None:
            raise RobotError("no robot is attached")
        return self._supervisor

    @property
    def abilities(self) -> list[str]:
        """What the arm can do, each as the words that follow "I can"."""
        return [PICK_AND_PLACE]

    @property
    def end_effector(self) -> EndEffector:
        """The arm's tool, as the solver sees it."""
        return ParallelJaw(self.arm)

    @contextmanager
    def activate(self) -> Iterator[None]:
        """Put the arm's work area and the user's skills in force."""
        with working_in(self.arm.area), adding_constructs(load_skill_calls(self.settings.skills or ())):
            yield

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Activate the workcell, and hold the robot's lock if there is a robot. See `Supervisor.hold`."""
        with self.activate(), self._supervisor.hold() if self._supervisor else nullcontext():
            yield

    def revoke_approval(self) -> None:
        """End any approval that the supervisor has."""
        if self._supervisor:
            self._supervisor.revoke()

    @abstractmethod
    def look(
        self,
        expected: Scene,
        thorough: bool = False,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Observation:
        """Look at the real table.

        Args:
            expected: The objects that should be there. Those that are found again keep their ids.
            thorough: Whether to use every viewpoint.
            wanted: A name that the planner is looking for.
            phrases: The person's noun phrases, which may give objects their names.
            afresh: Whether to segment and shape even the objects that have not moved.
        """

    def action_at(self, stop: Stop) -> UnfinishedAction:
        """Return the action at which the thread's state has the arm, for a robot whose own state may not know of it."""
        actions = self.load_motion(stop["motion"]).actions
        action = actions[stop["step"]] if stop["step"] < len(actions) else None
        text = action["text"] if action else "a motion"
        return UnfinishedAction(client=f"thread {self.folder.name}", text=text, action=action)

    @property
    def ledger(self) -> Path:
        """The file that records each action before it is sent."""
        return self.folder / "ledger.sqlite"

    def new_file(self, stem: str, suffix: str) -> Path:
        """Return an unused path in the thread's folder."""
        return self.folder / f"{stem}-{uuid4().hex[:8]}.{suffix}"

    def save_picture(self, picture: Image, stem: str = "look") -> Path:
        """Store a picture for people to look at, and return its path. No run ends for want of such a picture."""
        file = self.new_file(stem, "jpg")
        with suppress(StorageError), open_atomically(file, durable=False) as stream:
            picture.save(stream, "JPEG", quality=_JPEG_QUALITY)
        return file

    def save_look(self, observation: Observation, caption: str) -> Picture:
        """Store a look's picture and a sample of its points. As with a picture, no run ends for want of them."""
        self.latest_look = observation
        picture: Picture = {"file": self.save_picture(observation.picture).name, "caption": caption}
        if observation.frames:
            file = self.new_file("points", "npz")
            with suppress(StorageError):
                PointSample.from_frames(observation.frames).save(file)
                picture["points"] = file.name
        return picture

    def save_motion(self, motion: MotionRecord, stem: str = "motion") -> str:
        """Store a proposed motion, and return its file's name, which starts with `stem`."""
        file = self.new_file(stem, "json")
        motion.save(file)
        return file.name

    def load_motion(self, name: str) -> MotionRecord:
        """Read the motion that `save_motion` stored under that name."""
        return MotionRecord.load(self.folder / name)

    def plan_id_of(self, motion: str) -> str:
        """Return the id of the plan in a motion's file. It changes with any byte of the file, and with its name."""
        content = read_stored(self.folder / motion, "send the request again")
        return make_plan_id(motion.encode() + content)
