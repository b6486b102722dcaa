"""Arrays that are slow to make, kept on disk under `XDG_CACHE_HOME`."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np


def folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "premotor"


def load_or_compute(kind: str, key: object, make: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """If the cache is damaged or cannot be written, they are made again."""
    file = folder() / kind / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(file) as saved:
        return dict(saved)
    made = make()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        np.savez(part := file.with_suffix(f".{os.getpid()}.npz"), **made)
        part.replace(file)
    return made


cached = load_or_compute  # TRANSITIONAL
