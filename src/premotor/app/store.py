"""Where threads are kept: a folder each, under `PREMOTOR_HOME`."""

import json
import os
import re
import tempfile
from pathlib import Path
from typing import Any
from uuid import uuid4

from premotor.errors import InputError

FORMAT = 1


def threads() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(os.environ.get("PREMOTOR_HOME") or Path(data) / "premotor") / "threads"


def writable(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"cannot write to the folder {folder}: {error.strerror}") from error
    return folder.resolve()


def create(record: dict[str, Any]) -> Path:
    folder = writable(threads() / uuid4().hex[:12])
    (folder / "thread.json").write_text(json.dumps({"format": FORMAT, **record}, indent=2))
    return folder


def find(thread: str) -> Path:
    if not re.fullmatch(r"[\w-]{1,64}", str(thread)) or not (threads() / thread / "thread.json").is_file():
        raise InputError(f'no thread "{thread}" in {threads()}')
    return threads() / thread


def record(folder: Path) -> dict[str, Any]:
    file = folder / "thread.json"
    try:
        fields = dict(json.loads(file.read_text()))
    except (ValueError, TypeError) as error:
        raise InputError(f"{file} is damaged: {error}") from error
    if fields.get("format") != FORMAT:
        raise InputError(f"{file} has format {fields.get('format')}; this version reads format {FORMAT}")
    return fields
