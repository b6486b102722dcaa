"""Fixtures that give each test its own copy of what the released commit left on disk. See `make_fixtures.py`."""

import json
import tarfile
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def released(tmp_path):
    """Unpack the released files into the working folder, and return the results that the released code gave.

    The threads land in `PREMOTOR_HOME`. The only change to them is the folder for their reports.
    """
    with tarfile.open(FIXTURES / "files.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    for file in tmp_path.glob("home/threads/*/thread.json"):
        record = json.loads(file.read_text())
        file.write_text(json.dumps(record | {"reports": str(tmp_path / "runs")}))
    return json.loads((tmp_path / "results.json").read_text())
