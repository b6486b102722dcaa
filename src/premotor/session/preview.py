"""A table that is set up in a temporary folder, so that it can be shown before any thread is stored."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from premotor.session import lifecycle
from premotor.session.extras import naming_missing_packages
from premotor.session.options import RunOptions, resolve_options
from premotor.session.paths import ensure_writable
from premotor.session.storage.folders import FolderStore
from premotor.session.storage.thread import Thread
from premotor.session.table_setup import set_up_table


class _TemporaryStore(FolderStore):
    def __init__(self, root: Path) -> None:
        self._root = root

    @contextmanager
    def open(self, thread: str) -> Iterator[Thread]:
        yield Thread(ensure_writable(self._root / thread))


@contextmanager
def preview_thread(options: RunOptions) -> Iterator[Thread]:
    """Yield a thread with these options that has looked at its table. A real robot is not contacted, and sees nothing.

    Raises:
        InputError: If the options could not start a thread.
    """
    options = resolve_options(options)
    with tempfile.TemporaryDirectory() as folder, naming_missing_packages():
        store = _TemporaryStore(Path(folder))
        name = lifecycle.create_thread(store, replace(options, robot=None), set_up_table(options), Path(folder))
        with store.open(name) as thread:
            if options.robot is None:
                lifecycle.describe_table(thread)
            else:
                thread.update_record(robot=options.robot)
            yield thread
