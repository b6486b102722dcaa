"""Threads that outlive their process, in folders and in PostgreSQL."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from langgraph.checkpoint.sqlite import SqliteSaver
from support import ROOT, Scripted, at, free_port, scene_file

import premotor
from premotor.cli.main import main
from premotor.session import store
from premotor.session.paths import home
from premotor.session.storage.folders import find_thread_folder

pytestmark = pytest.mark.usefixtures("no_report")

TABLE = (("apple", 0.45, 0.2), ("soup can", 0.55, -0.15))
MOVE = "put(apple_1, at(0.4, -0.3))"
SHARED_NODES = "inspect resume perceive planner person approve recheck execute verify"
NODES = {
    "multitalk": f"{SHARED_NODES} layout rehearse analyzer propose recover",
    "plan-diffuser": f"{SHARED_NODES} rehearse imagine detect storyboard policy",
}


@pytest.mark.parametrize(
    ("method", "actions"), [("multitalk", "grasp retreat grasp move home"), ("plan-diffuser", "pick")]
)
def test_a_process_killed_at_each_node_repeats_no_action(method, actions, request):
    scene_file(*TABLE)
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests")}
    if method == "plan-diffuser":
        environment["PREMOTOR_DATABASE"] = request.getfixturevalue("database")
    subprocess.run([sys.executable, ROOT / "tests/session/killer.py", method, "move it"], env=environment, check=True)
    result, sent = json.loads(Path("result.json").read_text()), Path("sent").read_text().splitlines()
    assert {line.split()[0] for line in Path("killed").read_text().splitlines()} == set(NODES[method].split())
    # A kill with the load in the hand ends the approval, so the load is put back and its transfer is approved again.
    assert (result["outcome"], [line.partition("(")[0] for line in sent]) == ("done", actions.split())
    assert at(result["after"][0], 0.4, -0.3)
    assert [turn["text"] for turn in result["dialogue"] if turn["source"] == "user"] == [
        "move it",
        "at the front right",
    ]


@pytest.mark.parametrize(
    ("method", "node", "sent", "place"),
    [
        ("multitalk", "slipped", "grasp retreat grasp move home", (0.4, -0.3)),
        ("multitalk", "recover", "grasp move retreat grasp move home", (0.4, -0.3)),
        ("plan-diffuser", "edit", "pick", (0.6, 0.3)),
    ],
)
def test_so_does_one_killed_off_the_usual_path(method, node, sent, place):
    scene_file(*TABLE)
    command = [sys.executable, ROOT / "tests/session/killer.py", method, "move it", node]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT / "tests")}, check=True)
    result = json.loads(Path("result.json").read_text())
    assert Path("killed").read_text().split()[0] == node
    assert [line.partition("(")[0] for line in Path("sent").read_text().splitlines()] == sent.split()
    assert result["outcome"] == "done" and at(result["after"][0], *place)


def test_a_thread_in_postgres_goes_on_in_another_home(database, monkeypatch, capsys):
    model = Scripted(replies=[MOVE, "accept", "undo", "accept"])
    words = "move it'; DROP TABLE premotor_files; --"
    thread = premotor.run(words, scene=scene_file(*TABLE), model=model, database=database).thread
    assert main(["threads", "--json", "--database", database]) == 0
    listed = json.loads(capsys.readouterr().out)[0]
    assert (listed["thread"], listed["outcome"], listed["request"]) == (thread, "needs_approval", words)
    with store.open_store(database).open(thread), pytest.raises(premotor.InputError, match="another process"):
        premotor.resume(thread, model=model, database=database)
    shutil.rmtree(home())
    assert at(premotor.resume(thread, approve=True, model=model, database=database).after[0], 0.4, -0.3)
    shutil.rmtree(home())
    monkeypatch.setenv("PREMOTOR_DATABASE", database)
    result = premotor.run("undo", thread=thread, approve=True, model=model)
    assert at(result.before[0], 0.4, -0.3) and at(result.after[0], 0.45, 0.2)
    assert f"which led to {MOVE}" in model.prompts[2][-1].text


@pytest.mark.parametrize("url", ["postgresql://me:secret@127.0.0.1:{}/none", "postgresql://me:secret@[127.0.0.1:{}"])
def test_a_database_that_cannot_be_used_is_named_without_its_password(url, capsys):
    assert main(["threads", "--database", url.format(free_port())]) == 2
    error = capsys.readouterr().err
    assert "cannot use the database" in error and "secret" not in error


def test_a_new_request_takes_the_place_of_one_that_waits(capsys):
    model = Scripted(replies=[MOVE, "accept", "say(count(all))"])
    thread = premotor.run("move it", scene=scene_file(*TABLE), model=model).thread
    with pytest.raises(premotor.InputError, match="a thread keeps the seed"):
        premotor.run("how many?", thread=thread, seed=3, model=model)
    result = premotor.run("how many?", thread=thread, scene="scene.json", approve=True, model=model)
    assert (result.outcome, result.moved, result.dialogue[0]["text"]) == ("answered", False, "how many?")
    assert premotor.resume(thread, approve=True, model=model).outcome == "answered"
    assert main(["threads"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split()[3:] == ["multitalk", "answered", "how", "many?"]


def test_a_thread_without_the_optional_fields_opens():
    """As a thread is stored that had room for one request alone."""
    model = Scripted(replies=[MOVE, "accept", "undo", "accept"])
    folder = find_thread_folder(premotor.run("move it", scene=scene_file(*TABLE), model=model).thread)
    record = json.loads((folder / "thread.json").read_text())
    (folder / "thread.json").write_text(
        json.dumps({k: record[k] for k in ("format", "request", "method", "settings", "reports")})
    )
    with closing(sqlite3.connect(folder / "checkpoints.sqlite", check_same_thread=False)) as connection:
        latest = (saver := SqliteSaver(connection)).get_tuple({"configurable": {"thread_id": folder.name}})
        for key in ("number", "history", "first", "last", "moved", "stopped", "replans"):
            del latest.checkpoint["channel_values"][key]
        saver.put(latest.parent_config, latest.checkpoint, latest.metadata, {})
    assert premotor.resume(folder.name, approve=True, model=model).outcome == "done"
    assert at(premotor.run("undo", thread=folder.name, approve=True, model=model).after[0], 0.45, 0.2)
