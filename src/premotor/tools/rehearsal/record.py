"""The stored motion file, `motion-*.json`: what execution, verification and reports need of a proposed plan."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from premotor.core.errors import InputError
from premotor.core.scene import SceneObjectRecord
from premotor.tools.motion.actions import ActionRecord
from premotor.tools.motion.transfer import Move

FORMAT = 1


class MotionRecord(BaseModel):
    """A proposed motion, as a thread stores it.

    Plan Diffuser gives only `scene`, `goals` and `moves`, since its policy chooses each action during execution.

    Attributes:
        format: The version of the file's layout.
        actions: The rehearsed actions, which are sent to the arm exactly as they are.
        moves: Where each moved object starts and ends, and how it is grasped.
        fixed: The ids of the objects that had no free joint in the twin. They decide the layout of a `qpos`.
        goals: The goals that verification checks, in the plan language.
        scene: The objects as they should be at the end.
        qpos_after_actions: The twin's `qpos` after each action. Its key in the file is `stills`.
        qpos_log: The twin's `qpos` all through, at the simulation's logging rate. Its key in the file is `film`.
    """

    model_config = ConfigDict(populate_by_name=True)

    format: int = FORMAT
    actions: list[ActionRecord] = []
    moves: list[Move] = []
    fixed: list[str] = []
    goals: str
    scene: list[SceneObjectRecord]
    qpos_after_actions: list[list[float]] = Field(default=[], validation_alias="stills", serialization_alias="stills")
    qpos_log: list[list[float]] = Field(default=[], validation_alias="film", serialization_alias="film")

    def save(self, path: Path) -> None:
        """Write the format and the fields that were given."""
        path.write_text(json.dumps({"format": self.format, **self.model_dump(by_alias=True, exclude_unset=True)}))

    @classmethod
    def load(cls, path: Path) -> "MotionRecord":
        """Read a motion file.

        Raises:
            InputError: If the file cannot be read, is damaged or has another format.
        """
        try:
            fields = json.loads(path.read_bytes())
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        except ValueError as error:
            raise InputError(f"{path} is damaged: it is not JSON") from error
        if isinstance(fields, dict) and fields.get("format", FORMAT) != FORMAT:
            raise InputError(f"{path} has format {fields['format']!r:.20}; this version reads format {FORMAT}")
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            problem = error.errors()[0]
            where = ".".join(map(str, problem["loc"])) or "the top level"
            raise InputError(f"{path} is damaged at {where}: {problem['msg'].lower()}") from error
