"""The stored state of the UR5e's world, `world.json`."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from premotor.core.errors import InputError
from premotor.core.scene import SceneObjectRecord

FORMAT = 1

Poses = list[list[float]]
"""For each object's body, its centre of mass in metres and then its quaternion as x, y, z, w."""
LoggedState = tuple[list[float], Poses]
"""The arm's joint positions and the bodies' poses at one moment."""


class WorldRecord(BaseModel):
    """All that is needed to go on with a world in another process.

    Attributes:
        format: The version of the file's layout.
        objects: The objects as they were first placed. The key in the file is `things`.
        initial_poses: The poses when the present request began. The key is `start`.
        state_log: The states since then, for replay. The key is `film`, which older files lack.
        poses: The present poses.
        joints: The arm's present joint positions, in radians.
        holding: Whether the cup holds an object.
    """

    model_config = ConfigDict(populate_by_name=True)

    format: int = FORMAT
    objects: list[SceneObjectRecord] = Field(validation_alias="things", serialization_alias="things")
    initial_poses: Poses = Field(validation_alias="start", serialization_alias="start")
    state_log: list[LoggedState] = Field(default=[], validation_alias="film", serialization_alias="film")
    poses: Poses
    joints: list[float]
    holding: bool

    def save(self, path: Path) -> None:
        """Replace the file atomically, so that a killed process leaves a whole one."""
        partial_file = path.with_suffix(".part")
        partial_file.write_text(json.dumps(self.model_dump(by_alias=True)))
        partial_file.replace(path)

    @classmethod
    def load(cls, path: Path) -> "WorldRecord":
        """Read a world's file.

        Raises:
            InputError: If the file is damaged or has another format.
        """
        try:
            fields = json.loads(path.read_bytes())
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
