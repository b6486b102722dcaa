import os
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings
from support import free_port

from premotor.tools.perception.model_fitting.catalogue_detector import CatalogueDetector

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("PREMOTOR_HOME", str(tmp_path / "home"))
    for name in ("OPENAI_API_KEY", "PREMOTOR_DATABASE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def detector():
    return CatalogueDetector()


@pytest.fixture
def no_report(monkeypatch):
    """The report has tests of its own."""
    monkeypatch.setattr("premotor.reports.run_report.write_report", lambda *_: None)


@pytest.fixture(scope="session")
def database():
    """The URL of a PostgreSQL server of the tests' own."""
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *filter(None, [shutil.which("initdb")])]
    if not found:
        pytest.skip("PostgreSQL's initdb is not installed")
    programs, port, user = Path(found[0]).parent, free_port(), "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:  # The server refuses to run as root.
            shutil.chown(folder, user)
        run = partial(subprocess.run, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        run([programs / "initdb", "data", "--auth=trust", "--username=premotor", "--no-sync", "--encoding=UTF8"])
        options = f"-c listen_addresses=127.0.0.1 -p {port} -k {folder} -c fsync=off"
        run([programs / "pg_ctl", "start", "-D", "data", "-l", "log", "-o", options])
        yield f"postgresql://premotor@127.0.0.1:{port}/postgres"
        run([programs / "pg_ctl", "stop", "-D", "data", "-m", "immediate"])
