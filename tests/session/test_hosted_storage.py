"""The files of a thread whose checkpoints are kept by a LangGraph server."""

import shutil
from pathlib import Path

import pytest
import trimesh
from support import scene_file

from premotor.core.errors import StorageError
from premotor.graphs.settings import Settings
from premotor.session.hosted_workcells import HostedWorkcells


def test_a_lost_ledger_is_not_replaced_by_an_empty_one():
    settings, workcells = Settings(scene=scene_file(("apple", 0.4, 0.2))), HostedWorkcells("plan-diffuser")
    workcells("one", settings).ledger.unlink()
    for source in (workcells, HostedWorkcells("plan-diffuser")):  # The same server, and one that was restarted.
        with pytest.raises(StorageError, match=r"ledger\.sqlite is missing"):
            source("one", settings)


def test_a_later_context_names_a_moved_objects_folder():
    Path("parts").mkdir()
    trimesh.creation.box((0.07, 0.035, 0.045)).export("parts/spacer.stl")
    first = Settings(scene=scene_file(("apple", 0.4, 0.2)), objects="parts")
    HostedWorkcells("plan-diffuser")("one", first)
    shutil.move("parts", "moved")
    with pytest.raises(StorageError, match="parts is missing"):
        HostedWorkcells("plan-diffuser")("one", first)
    assert "spacer" in HostedWorkcells("plan-diffuser")("one", Settings(objects="moved")).types
    assert HostedWorkcells("plan-diffuser")("one", first).settings.objects == str(Path("moved").resolve())
