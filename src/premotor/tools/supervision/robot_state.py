"""What is known of a robot between runs, whichever thread drove it: `robot.json` in the robot's folder."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict

from premotor.core.files import write_atomically
from premotor.core.scene import SceneObject, SceneObjectRecord
from premotor.core.validation import load_stored
from premotor.robots.ur5e.pick_place import PickPlaceRecord
from premotor.tools.motion.actions import ActionRecord

FORMAT = 1
FILE = "robot.json"


class UnfinishedAction(BaseModel):
    """The latest action of a transfer that has not ended. It is written before the action is sent.

    Attributes:
        client: Who sent it, such as "thread 3f2a".
        text: The action as the person sees it.
        action: All of the action, so that it can be undone without its thread.
        load: The object that the transfer moves, where it was picked up.
    """

    client: str
    text: str
    action: ActionRecord | PickPlaceRecord | None = None
    load: SceneObjectRecord | None = None

    @property
    def load_object(self) -> SceneObject | None:
        """The load, if it is known."""
        return SceneObject.from_dict(self.load) if self.load else None


class RobotState(BaseModel):
    """The content of `FILE`.

    Attributes:
        format: The version of the file's layout.
        unfinished: Set while the arm is at the table or may hold a load.
        fault: Why the arm was last stopped, until a later run has reported it.
        empty_width: The distance between the fingers when they were last known to be empty, in metres.
        calibration_error: The camera's error as `premotor conform` measured it, in metres.
    """

    model_config = ConfigDict(extra="forbid", defer_build=True)

    format: int = FORMAT
    unfinished: UnfinishedAction | None = None
    fault: str = ""
    empty_width: float | None = None
    calibration_error: float = 0.0

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Read a robot's state. A robot that has not been used has no file.

        Raises:
            InputError: If the file is damaged or has another format.
        """
        if not (folder / FILE).exists():
            return cls()
        advice = "empty the hand, guide the arm clear of the table, and then delete the file"
        return load_stored(cls, folder / FILE, FORMAT, advice=advice)

    def save(self, folder: Path) -> None:
        """Replace the file, and wait until the disk has it."""
        write_atomically(folder / FILE, self.model_dump_json())
