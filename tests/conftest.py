import pytest
from hypothesis import settings

from premotor.tools.perception.detector import CatalogueDetector

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("PREMOTOR_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def detector():
    return CatalogueDetector()


@pytest.fixture
def no_report(monkeypatch):
    """Drawing the report is most of a short run's time, and has tests of its own."""
    monkeypatch.setattr("premotor.app.session.write_report", lambda *_: None)
