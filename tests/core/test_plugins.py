"""Import paths by which a user supplies their own code."""

import sys
from pathlib import Path

import pytest

from premotor.core.errors import InputError
from premotor.core.plugins import is_import_path, load_object, resolve_import_path


@pytest.fixture(autouse=True)
def restore_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize(("file", "name"), [("my-part.py", "my-part.py:PART"), ("local_part.py", "local_part:PART")])
def test_a_local_module_loads_from_another_folder(file, name, monkeypatch, tmp_path_factory):
    Path(file).write_text("PART = 7")
    path = resolve_import_path(name, "detector")
    assert path == f"{Path.cwd()}|{Path(file).stem}:PART"
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    assert is_import_path(path)
    assert resolve_import_path(path, "detector") == path
    assert load_object(path, "detector") == 7


def test_an_installed_module_is_stored_without_a_folder():
    assert resolve_import_path("pathlib:Path", "method") == "pathlib:Path"
    assert load_object("pathlib:Path", "method") is Path


@pytest.mark.parametrize("name", ["default", "plan-diffuser", "a.b", ":Arm", "a b:Arm", "arm:", "models/unet"])
def test_other_names_are_not_import_paths(name):
    assert not is_import_path(name)
    with pytest.raises(InputError, match=r"the robot .* must look like package\.module:Class"):
        resolve_import_path(name, "robot")


def test_a_missing_file_and_a_failing_module_are_named():
    with pytest.raises(InputError, match=r"absent\.py: no such file"):
        resolve_import_path("absent.py:Arm", "robot")
    Path("exiting_part.py").write_text("raise SystemExit('no licence')")
    with pytest.raises(InputError, match="cannot load the robot exiting_part:Arm: SystemExit: no licence"):
        load_object(resolve_import_path("exiting_part.py:Arm", "robot"), "robot")
