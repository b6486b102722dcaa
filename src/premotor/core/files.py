"""Writing files whole or not at all, and reading stored files with errors that name them."""

import os
import sqlite3
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from premotor.core.errors import StorageError

PARTIAL_SUFFIX = ".partial"
"""Ends the name of a file that is still being written. Only a killed process leaves one behind."""
RESTORE_OR_START_AGAIN = "restore it from a copy, or else check the arm and the table and start a new thread"
"""What is safe to do when a file that a thread needs is lost."""
MAKE_WRITABLE = "free some space or make it writable, then try again"
"""What is safe to do when a file cannot be written."""


def write_atomically(path: Path, content: bytes | str, *, durable: bool = True) -> None:
    """Replace a file in one step, so that a reader finds the old content or the new and never a part.

    Args:
        path: The file. Its folder must exist.
        content: Text is written as UTF-8.
        durable: Wait until the disk holds the content. Without it the file survives a killed process but perhaps
            not a power cut.

    Raises:
        StorageError: The file cannot be written. What it held before is unchanged.
    """
    with open_atomically(path, durable=durable) as stream:
        stream.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def open_atomically(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """Open a binary stream whose content replaces `path` when the block ends, as in `write_atomically`."""
    partial = path.with_name(f".{uuid.uuid4().hex}{PARTIAL_SUFFIX}")
    try:
        with partial.open("xb") as stream:
            yield stream
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        raise write_error(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def replacing_files_in(folder: Path) -> Iterator[Path]:
    """Give a library an empty folder to write to. When the block ends, each file there replaces its namesake."""
    try:
        with tempfile.TemporaryDirectory(PARTIAL_SUFFIX, ".", folder) as staging:
            yield Path(staging)
            for file in Path(staging).iterdir():
                with file.open("rb+") as stream:
                    os.fsync(stream.fileno())
                file.replace(folder / file.name)
    except OSError as error:
        raise write_error(folder, error) from error


def write_error(path: Path, error: OSError) -> StorageError:
    """Return the error that tells a person why a file or folder could not be written."""
    return StorageError(f"cannot write {path}: {error.strerror or error}; {MAKE_WRITABLE}")


def database_error(path: Path, error: sqlite3.DatabaseError) -> StorageError:
    """Return the error that tells a person why an SQLite file could not be used."""
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
        return StorageError(f"{path} is damaged: {error}; {RESTORE_OR_START_AGAIN}")
    return StorageError(f"cannot write {path}: {error}; {MAKE_WRITABLE}")


def read_stored(path: Path, advice: str) -> bytes:
    """Return the content of a file that Premotor stored earlier.

    Args:
        path: The file.
        advice: What is safe to do without the file. It ends the error's message.

    Raises:
        StorageError: The file is missing, unreadable or empty.
    """
    try:
        content = path.read_bytes()
    except FileNotFoundError as error:
        raise StorageError(f"{path} is missing; {advice}") from error
    except OSError as error:
        raise StorageError(f"cannot read {path}: {error.strerror or error}; {advice}") from error
    if not content:
        raise StorageError(f"{path} is empty; {advice}")
    return content
