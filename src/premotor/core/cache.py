"""A disk cache, under `XDG_CACHE_HOME`, for arrays that are slow to compute."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from premotor.core.archives import NamedArrays
from premotor.core.errors import StorageError
from premotor.core.files import PARTIAL_SUFFIX, open_atomically

_DIGEST_LENGTH = 24
"""The hexadecimal digits of a key's hash that name its file."""
_ABANDONED_AFTER = 3600
"""An entry that is still unfinished after this many seconds will never be finished."""


def cache_folder() -> Path:
    """Return the folder of Premotor's disk cache, which may not exist yet."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "premotor"


def cache_file(kind: str, key: object, suffix: str) -> Path:
    """Return the path of an entry, which may not exist yet. `kind` and `key` are as in `load_or_compute`."""
    return cache_folder() / kind / (hashlib.sha256(repr(key).encode()).hexdigest()[:_DIGEST_LENGTH] + suffix)


def remove_oldest(folder: Path, keep: int) -> None:
    """Delete all but the newest `keep` files of a cache's subfolder, and what killed processes left half written."""
    with suppress(OSError):  # Another process may be doing the same.
        files = sorted(filter(Path.is_file, folder.iterdir()), key=lambda file: -file.stat().st_mtime)
        for file in files[keep:]:
            file.unlink()
        for staging in folder.glob(f".*{PARTIAL_SUFFIX}"):
            if time.time() - staging.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(staging)


def load_or_compute(kind: str, key: object, compute: Callable[[], NamedArrays]) -> NamedArrays:
    """Load arrays from the cache, or else compute and store them.

    A damaged cache file is replaced. If the cache cannot be written, the arrays are computed on every call.

    Args:
        kind: The cache's subfolder, such as "photos".
        key: Everything that the arrays depend on. Its `repr` identifies the entry.
        compute: Computes the arrays.
    """
    file = cache_file(kind, key, ".npz")
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(file) as stored:
        return dict(stored)
    arrays = compute()
    with suppress(OSError, StorageError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with open_atomically(file, durable=False) as stream:
            np.savez(stream, **arrays)
    return arrays
