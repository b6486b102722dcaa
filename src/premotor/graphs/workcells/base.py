"""What the nodes of any arm graph may ask of their workcell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Never, cast
from uuid import uuid4

from PIL.Image import Image

from premotor.core.errors import RobotError, StorageError
from premotor.core.files import open_atomically
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import Scene
from premotor.core.table import TableMap
from premotor.graphs.settings import Settings
from premotor.graphs.state import Stop
from premotor.language.noun_phrases import NounPhrase
from premotor.llm.client import Client
from premotor.robots.interface import Arm
from premotor.tools.motion import executor
from premotor.tools.motion.limit_guard import Breach
from premotor.tools.rehearsal.record import MotionRecord

ArmAction = executor.Executable[Never]
"""An action for whichever kind of robot the workcell has."""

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
    """

    scene: Scene
    picture: Image
    table: TableMap | None = None
    warnings: Sequence[str] = ()
    new_ids: dict[str, str] = field(default_factory=dict)


class Workcell(ABC):
    """The live objects behind one thread. Its robot is a proxy, so a simulated world's true state is out of reach.

    Attributes:
        client: Calls the chat model.
        folder: Holds the thread's pictures, motions and ledger.
        settings: Choose the detector.
        limits: The safety limits.
        persist: Copies the folder's changes to wherever the thread is stored.
        can_move: Whether a robot is attached.
        can_look_closer: Whether a thorough look sees more than an ordinary one.
    """

    can_move = True
    can_look_closer = False

    def __init__(
        self,
        client: Client,
        folder: Path,
        *,
        settings: Settings | None = None,
        limits: Limits = NO_LIMITS,
        persist: Callable[[], None] = lambda: None,
    ) -> None:
        self.client = client
        self.folder = folder
        self.settings = settings or Settings()
        self.limits = limits
        self.persist = persist

    @property
    @abstractmethod
    def robot(self) -> Arm:
        """The robot's proxy."""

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

    @abstractmethod
    def plan_retreat(self, stop: Stop, may_hold_load: bool) -> ArmAction:
        """Return the way home from an action that was cut short.

        Args:
            stop: The action.
            may_hold_load: False if the tool is known to be empty.

        Raises:
            RobotError: If the way breaks a safety limit.
        """

    @property
    def ledger(self) -> Path:
        """The file that records each action before it is sent."""
        return self.folder / "ledger.sqlite"

    def send(self, action: ArmAction, key: str) -> executor.ExecutionFailure | None:
        """Send an action to the robot, unless the ledger has its key already, and return what went wrong."""
        return executor.execute(self.robot, cast(executor.Executable[Arm], action), key, self.ledger, self.persist)

    def new_file(self, stem: str, suffix: str) -> Path:
        """Return an unused path in the thread's folder."""
        return self.folder / f"{stem}-{uuid4().hex[:8]}.{suffix}"

    def save_picture(self, picture: Image, stem: str = "look") -> Path:
        """Store a picture for people to look at, and return its path. No run ends for want of such a picture."""
        file = self.new_file(stem, "jpg")
        with suppress(StorageError), open_atomically(file, durable=False) as stream:
            picture.save(stream, "JPEG", quality=_JPEG_QUALITY)
        return file

    def save_motion(self, motion: MotionRecord) -> str:
        """Store a proposed motion, and return its file's name."""
        file = self.new_file("motion", "json")
        motion.save(file)
        return file.name

    def load_motion(self, name: str) -> MotionRecord:
        """Read the motion that `save_motion` stored under that name."""
        return MotionRecord.load(self.folder / name)


def refuse_retreat(breach: Breach | None) -> None:
    """Raise `RobotError` if the way home has a breach of the safety limits."""
    if breach:
        raise RobotError(f"{breach} on its way home; guide it clear by hand")
