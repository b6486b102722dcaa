"""Where Premotor keeps its threads on this machine."""

import os
import tempfile
from pathlib import Path

from premotor.core.errors import StorageError
from premotor.core.files import MAKE_WRITABLE


def home() -> Path:
    """Return `PREMOTOR_HOME`, or else the folder `premotor` in the user's data folder."""
    data_folder = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(os.environ.get("PREMOTOR_HOME") or Path(data_folder) / "premotor")


def threads_folder() -> Path:
    """Return the folder that has a subfolder for each thread."""
    return home() / "threads"


def ensure_writable(folder: Path) -> Path:
    """Create a folder if need be, and return its absolute path.

    Raises:
        StorageError: If no file can be written there.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise StorageError(f"cannot write to the folder {folder}: {error.strerror}; {MAKE_WRITABLE}") from error
    return folder.resolve()
