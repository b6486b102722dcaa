"""A disk cache, under `XDG_CACHE_HOME`, for arrays that are slow to compute."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from premotor.core.archives import NamedArrays
from premotor.core.errors import StorageError
from premotor.core.files import open_atomically

_DIGEST_LENGTH = 24
"""The hexadecimal digits of a key's hash that name its file."""


def cache_folder() -> Path:
    """Return the folder of Premotor's disk cache, which may not exist yet."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "premotor"


def load_or_compute(kind: str, key: object, compute: Callable[[], NamedArrays]) -> NamedArrays:
    """Load arrays from the cache, or else compute and store them.

    A damaged cache file is replaced. If the cache cannot be written, the arrays are computed on every call.

    Args:
        kind: The cache's subfolder, such as "photos".
        key: Everything that the arrays depend on. Its `repr` identifies the entry.
        compute: Computes the arrays.
    """
    digest = hashlib.sha256(repr(key).encode()).hexdigest()[:_DIGEST_LENGTH]
    file = cache_folder() / kind / f"{digest}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(file) as stored:
        return dict(stored)
    arrays = compute()
    with suppress(OSError, StorageError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with open_atomically(file, durable=False) as stream:
            np.savez(stream, **arrays)
    return arrays
