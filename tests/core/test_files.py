"""Atomic writes, and the archives that are built on them."""

from pathlib import Path

import numpy as np
import pytest

from premotor.core.archives import load_archive, save_archive
from premotor.core.errors import StorageError
from premotor.core.files import open_atomically, write_atomically
from premotor.robots.cameras.capture import FILE, load_capture, save_capture
from premotor.robots.interface import Frame


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(28, "No space left on device"), StorageError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_write_that_fails_halfway_leaves_the_old_file_and_no_other(fault, raised):
    write_atomically(Path("notes.txt"), "Käse")
    with pytest.raises(raised), open_atomically(Path("notes.txt")) as stream:
        stream.write(b"half")
        raise fault
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {"notes.txt": "Käse".encode()}


def test_an_archive_of_another_format_is_refused():
    save_archive(Path("a.npz"), 2, {})
    with pytest.raises(StorageError, match="has format 2; this version reads format 1"):
        load_archive(Path("a.npz"), 1)


def test_a_stored_capture_that_is_cut_anywhere_or_missing_is_named():
    save_capture([Frame(np.ones((4, 4, 3), np.uint8), np.ones((4, 4)), np.eye(3), np.eye(4))], Path())
    assert load_capture(Path())[0].depth.sum() == 16
    whole = Path(FILE).read_bytes()
    for length in range(0, len(whole), 37):
        Path(FILE).write_bytes(whole[:length])
        with pytest.raises(StorageError, match=f"{FILE} is (empty|damaged); restore it"):
            load_capture(Path())
    Path(FILE).unlink()
    with pytest.raises(StorageError, match=f"{FILE} is missing"):
        load_capture(Path())
