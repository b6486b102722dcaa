"""A thread's record, `thread.json`: its method, its settings and its latest request."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError

from premotor.core.errors import StorageError
from premotor.core.files import RESTORE_OR_START_AGAIN
from premotor.core.scene import Area
from premotor.session.options import uses_suction

FORMAT = 1
RECORD_FILE = "thread.json"
UNFINISHED = "unfinished"
"""The outcome that a thread is listed with while a request runs, and so also if its process was killed."""
UNREADABLE = "unreadable"
"""The outcome that a thread is listed with if its record cannot be read."""


class ThreadRecord(BaseModel):
    """What is needed to list a thread and to open it again.

    Attributes:
        format: The version of the thread's files.
        request: The latest request; empty before the first.
        number: That request's number, from 1. A record without one has had a single request.
        method: "multitalk", "plan-diffuser", or the import path of a user's method.
        settings: The fields of the graph's `Settings`.
        reports: The folder for the thread's reports.
        outcome: The latest request's outcome.
        sent: How many actions the ledger held when that request started.
        total_sent: How many it held when a run last ended or paused. None if that was never recorded.
        object_digests: A hash of each object in the objects folder, by its name.
        former_objects: The places where the objects folder was before it was moved.
        capture: The capture's folder, if the table is known from one.
        robot: The import path or the address of the robot's driver, if it has one.
        arm_digest: Identifies the geometry of the arm, if that is from the user's file.
        limits_file: The absolute path of the scene file, from which the safety limits are read again.
        has_limits: Whether the thread has safety limits, so that their loss is noticed.
        regions: The named regions that the scene file had when the thread began.
        updated: When the record was last written, in seconds since the epoch.
    """

    model_config = ConfigDict(extra="allow")

    format: int = FORMAT
    request: str = ""
    number: int = 1
    method: str = ""
    settings: dict[str, JsonValue] = {}
    reports: str = ""
    outcome: str = ""
    sent: int = 0
    total_sent: int | None = None
    object_digests: dict[str, str] = {}
    former_objects: list[str] = []
    capture: str | None = None
    robot: str | None = None
    arm_digest: str = ""
    limits_file: str | None = None
    has_limits: bool = False
    regions: dict[str, Area] = {}
    updated: float = 0.0

    @property
    def is_simulated(self) -> bool:
        """Whether the table is simulated, and not that of a capture or a robot."""
        return not (self.capture or self.robot)

    @property
    def uses_suction(self) -> bool:
        """Whether the arm is Plan Diffuser's own."""
        return uses_suction(self.method, self.settings.get("arm"), self.is_simulated)

    def report_path(self, thread: str, number: int) -> Path:
        """Return the path of the report of one of the thread's requests, by its number from 1."""
        return Path(self.reports) / (f"{thread}-{number}.html" if number > 1 else f"{thread}.html")

    def to_json(self) -> str:
        """Return the format and the fields that have been set."""
        return json.dumps({"format": self.format, **self.model_dump(exclude_unset=True)}, indent=2)

    @classmethod
    def parse(cls, content: bytes, source: str) -> "ThreadRecord":
        """Read a record. `source` names it in errors.

        Raises:
            StorageError: If it is damaged or has another format.
        """
        try:
            fields = dict(json.loads(content))
        except (ValueError, TypeError) as error:
            raise StorageError(f"{source} is damaged: {error}; {RESTORE_OR_START_AGAIN}") from error
        if fields.get("format") != FORMAT:
            raise StorageError(f"{source} has format {fields.get('format')}; this version reads format {FORMAT}")
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise StorageError(
                f'{source} is damaged at "{error.errors()[0]["loc"][0]}"; {RESTORE_OR_START_AGAIN}'
            ) from error
