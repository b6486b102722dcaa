"""Chooses where threads are kept: in folders, or in the PostgreSQL database of `PREMOTOR_DATABASE`."""

import os
import re

from premotor.core.errors import InputError
from premotor.session.extras import missing_extra
from premotor.session.storage.folders import FolderStore
from premotor.session.storage.thread import Store


def open_store(database: str | None) -> Store:
    """Return the store at a PostgreSQL URL, or else at `PREMOTOR_DATABASE`, or else the folders.

    Raises:
        InputError: If the URL is not PostgreSQL's, or the `postgres` extra is not installed.
    """
    url = database or os.environ.get("PREMOTOR_DATABASE")
    if not url:
        return FolderStore()
    if not isinstance(url, str) or not re.match(r"postgres(ql)?://", url):
        raise InputError("the database must be a URL such as postgresql://user@host/name")
    try:
        from premotor.session.storage.postgres import PostgresStore
    except ImportError as error:
        raise missing_extra("postgres", "a database") from error
    return PostgresStore(url)
