"""The stored state of the UR5e's world, `world.json`."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from premotor.core.errors import StorageError
from premotor.core.files import RESTORE_OR_START_AGAIN, read_stored, write_atomically
from premotor.core.scene import SceneObjectRecord
from premotor.core.timeline import Event
from premotor.robots.ur5e.simulation import Poses

FORMAT = 1

LoggedState = tuple[list[float], Poses]
"""The arm's joint positions and the bodies' poses at one moment."""


class WorldRecord(BaseModel):
    """All that is needed to go on with a world in another process.

    Attributes:
        format: The version of the file's layout.
        objects: The objects as they were first placed. The key in the file is `things`.
        initial_poses: The poses when the present request began. The key is `start`.
        state_log: The states since then, for replay. The key is `film`, which older files lack.
        events: The steps and the contacts in that time. Older files lack them.
        poses: The present poses.
        joints: The arm's present joint positions, in radians.
        holding: Whether the cup holds an object.
    """

    model_config = ConfigDict(populate_by_name=True)

    format: int = FORMAT
    objects: list[SceneObjectRecord] = Field(validation_alias="things", serialization_alias="things")
    initial_poses: Poses = Field(validation_alias="start", serialization_alias="start")
    state_log: list[LoggedState] = Field(default=[], validation_alias="film", serialization_alias="film")
    events: list[Event] = []
    poses: Poses
    joints: list[float]
    holding: bool

    def save(self, path: Path) -> None:
        """Replace the file atomically, so that a killed process leaves a whole one."""
        write_atomically(path, json.dumps(self.model_dump(by_alias=True)), durable=False)

    @classmethod
    def load(cls, path: Path) -> "WorldRecord":
        """Read a world's file.

        Raises:
            StorageError: If the file is missing, is damaged or has another format.
        """
        content = read_stored(path, RESTORE_OR_START_AGAIN)
        try:
            fields = json.loads(content)
        except ValueError as error:
            raise StorageError(f"{path} is damaged: it is not JSON; {RESTORE_OR_START_AGAIN}") from error
        if isinstance(fields, dict) and fields.get("format", FORMAT) != FORMAT:
            raise StorageError(f"{path} has format {fields['format']!r:.20}; this version reads format {FORMAT}")
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            problem = error.errors()[0]
            where = ".".join(map(str, problem["loc"])) or "the top level"
            raise StorageError(
                f"{path} is damaged at {where}: {problem['msg'].lower()}; {RESTORE_OR_START_AGAIN}"
            ) from error
