"""The NumPy archives that a thread stores. Each holds its format's version beside its arrays."""

import io
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from premotor.core.errors import StorageError
from premotor.core.files import RESTORE_OR_START_AGAIN, open_atomically, read_stored

NamedArrays = dict[str, Any]
"""Arrays by name. NumPy's archives are untyped, and each array may have a different element type."""


def save_archive(
    path: Path, version: int, arrays: Mapping[str, Any], *, compress: bool = True, durable: bool = True
) -> None:
    """Write arrays atomically, with `version` under the name "format". See `write_atomically` for the rest."""
    save = np.savez_compressed if compress else np.savez
    with open_atomically(path, durable=durable) as stream:
        save(stream, format=version, **arrays)


def load_archive(path: Path, version: int) -> NamedArrays:
    """Read all the arrays that `save_archive` wrote.

    Raises:
        StorageError: The file is missing or damaged, or its format is not `version`.
    """
    content = read_stored(path, RESTORE_OR_START_AGAIN)
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(content)) as archive:
            arrays = dict(archive)
        stored_version = arrays["format"]
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise StorageError(f"{path} is damaged; {RESTORE_OR_START_AGAIN}") from error
    if stored_version != version:
        raise StorageError(f"{path} has format {stored_version}; this version reads format {version}")
    return arrays
