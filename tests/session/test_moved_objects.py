"""A thread whose objects folder is moved."""

import json
import shutil
from pathlib import Path

import pytest
import trimesh
from support import Scripted, at

import premotor
from premotor.cli.main import main
from premotor.core.objects import catalogue
from premotor.session.storage.folders import find_thread_folder
from premotor.session.storage.thread import Thread

pytestmark = pytest.mark.usefixtures("no_report")


def make_folder(name, stem="spacer", length=0.07):
    Path(name).mkdir()
    trimesh.creation.box((length, 0.035, 0.045)).export(f"{name}/{stem}.stl")
    return name


def start(method, replies, monkeypatch):
    """Start a thread and move its folder. Then forget its types, as a new process would not know them."""
    Path("scene.json").write_text(json.dumps({"objects": [{"type": "spacer", "position": [0.45, 0.2]}]}))
    model = Scripted(replies=replies)
    result = premotor.run("move it", method, scene="scene.json", objects=make_folder("parts"), model=model)
    shutil.move("parts", "moved")
    kept = {
        key: model for key, model in catalogue._REGISTERED.items() if not model.mesh or Path(model.mesh.file).exists()
    }
    monkeypatch.setattr(catalogue, "_REGISTERED", kept)
    return result, model


def test_a_waiting_plan_runs_once_its_folder_is_named_again(monkeypatch, capsys):
    result, model = start("multitalk", ["put(spacer_1, at(0.5, -0.2))", "accept"], monkeypatch)
    with pytest.raises(premotor.InputError, match=r"parts is missing; if it has moved.*--objects DIR"):
        premotor.resume(result.thread, approve=True, model=model)
    assert main(["resume", result.thread, "--objects", make_folder("longer", length=0.08)]) == 2
    assert 'has another "spacer"' in capsys.readouterr().err
    assert premotor.resume(result.thread, objects="moved", model=model).outcome == "needs_approval"
    done = premotor.resume(result.thread, approve=True, model=model)
    assert (done.outcome, done.plan) == ("done", result.plan) and at(done.after[0], 0.5, -0.2)


def test_a_thread_with_no_hashes_is_checked_against_its_world(monkeypatch):
    result, model = start("plan-diffuser", ["say(count(all))"], monkeypatch)
    thread = Thread(find_thread_folder(result.thread))
    thread.update_record(object_digests={})
    with pytest.raises(premotor.InputError, match='"spacer", which is no longer among the objects'):
        premotor.run("how many?", thread=result.thread, objects=make_folder("others", "shim"), model=model)
    assert thread.record().settings["objects"].endswith("parts")
    assert premotor.run("how many?", thread=result.thread, objects="moved", model=model).message == result.message
