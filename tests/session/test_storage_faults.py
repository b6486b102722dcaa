"""Cut, missing and unwritable files, on copies of one stored thread for each method."""

import json
import resource
import shutil
import sqlite3
import sys
from contextlib import chdir, closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from langgraph.checkpoint.sqlite import SqliteSaver
from support import Scripted, at, scene_file

import premotor
from premotor.cli.main import main
from premotor.reports.run_report import write_report
from premotor.session.storage.thread import Thread
from premotor.tools.motion import executor

pytestmark = pytest.mark.usefixtures("no_report")

MULTITALK, DIFFUSER = "multitalk", "plan-diffuser"
MOVE = "put(apple_1, at(0.4, -0.3))"
REPLIES = {MULTITALK: [MOVE, "accept"], DIFFUSER: [MOVE, "done"]}
DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "halved": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "missing": lambda file: file.unlink(),
    "a folder": lambda file: (file.unlink(), file.mkdir()),  # Unusable even for root, who ignores permissions.
}
each_damage = pytest.mark.parametrize("damage", DAMAGE)


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """A folder with each method's thread as it is while its plan waits, and as it is when that is done."""
    root = tmp_path_factory.mktemp("originals")
    with pytest.MonkeyPatch.context() as patch, chdir(root):
        patch.setenv("PREMOTOR_HOME", str(root / "home"))
        patch.delenv("PREMOTOR_DATABASE", raising=False)
        patch.setattr("premotor.reports.run_report.write_report", lambda *_: None)
        for method, replies in REPLIES.items():
            model = Scripted(replies=replies)
            thread = premotor.run("move it", method, scene=scene_file(("apple", 0.45, 0.2)), model=model).thread
            shutil.copytree(root / "home/threads" / thread, root / method / "waiting" / thread)
            assert premotor.resume(thread, approve=True, model=model).outcome == "done"
            shutil.copytree(root / "home/threads" / thread, root / method / "done" / thread)
    return root


@pytest.fixture
def copy_thread(originals):
    def copy(method, stage):
        (source,) = (originals / method / stage).iterdir()
        folder = shutil.copytree(source, Path("home/threads", source.name).resolve())
        Thread(folder).update_record(reports=str(Path("runs").resolve()))
        return folder

    return copy


@pytest.fixture
def no_motion(monkeypatch):
    monkeypatch.setattr(executor, "execute", lambda *_, **__: pytest.fail("an action was sent"))


@contextmanager
def full_disk(room=0):
    """Let no file of this process grow beyond `room` bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def resume(thread, **options):
    return premotor.resume(thread, model=Scripted(replies=["done"]), **options)


def listed_outcomes(capsys, *options):
    assert main(["threads", "--json", *options]) == 0
    return {row["thread"]: row["outcome"] for row in json.loads(capsys.readouterr().out)}


@pytest.mark.usefixtures("no_motion")
@each_damage
@pytest.mark.parametrize(
    ("method", "stage", "pattern"),
    [
        (MULTITALK, "waiting", "thread.json"),
        (MULTITALK, "waiting", "checkpoints.sqlite"),
        (MULTITALK, "done", "checkpoints.sqlite"),
        (MULTITALK, "waiting", "ledger.sqlite"),
        (MULTITALK, "done", "ledger.sqlite"),
        (MULTITALK, "waiting", "world.npz"),
        (MULTITALK, "waiting", "motion-*.json"),
        (DIFFUSER, "done", "checkpoints.sqlite"),
        (DIFFUSER, "waiting", "world.json"),
        (DIFFUSER, "waiting", "view-*.npz"),
    ],
)
def test_a_damaged_file_is_named_and_the_thread_goes_on_once_it_is_restored(
    method, stage, pattern, damage, copy_thread, capsys
):
    folder = copy_thread(method, stage)
    backup = {file: file.read_bytes() for file in folder.glob(pattern)}
    for file in backup:
        DAMAGE[damage](file)
    with pytest.raises(premotor.InputError, match=r"; .*(restore it|make it writable)") as raised:
        resume(folder.name, approve=True)
    assert any(str(file) in str(raised.value) for file in backup) and "\n" not in str(raised.value)
    assert folder.name in listed_outcomes(capsys)

    for file, content in backup.items():
        shutil.rmtree(file, ignore_errors=True)
        file.write_bytes(content)
    assert resume(folder.name).outcome == {"waiting": "needs_approval", "done": "done"}[stage]


@pytest.mark.usefixtures("no_motion")
@pytest.mark.parametrize("name", ["checkpoints.sqlite", "ledger.sqlite"])
def test_a_copy_from_before_the_motion_is_refused(name, copy_thread, originals):
    folder = copy_thread(MULTITALK, "done")
    shutil.copy(originals / MULTITALK / "waiting" / folder.name / name, folder)
    with pytest.raises(premotor.InputError, match=name):
        resume(folder.name, approve=True)


@pytest.mark.usefixtures("no_motion")
def test_checkpoints_that_are_lost_after_a_kill_in_motion_do_not_start_the_request_again(copy_thread):
    folder = copy_thread(MULTITALK, "done")
    Thread(folder).update_record(outcome="unfinished", total_sent=0)
    (folder / "checkpoints.sqlite").write_bytes(b"")
    with pytest.raises(premotor.InputError, match="not run again"):
        resume(folder.name, approve=True)


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_request_that_was_killed_before_its_first_checkpoint_runs_once(is_replaced, copy_thread, monkeypatch):
    thread, model = copy_thread(DIFFUSER, "done").name, Scripted(replies=["say(count(all))"])
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("premotor.session.lifecycle.run_request", lambda *_, **__: sys.exit(1))
        premotor.run("how many?", thread=thread, model=model)
    if is_replaced:
        premotor.run("count them", thread=thread, model=model)
    assert [premotor.resume(thread, model=model).outcome for _ in range(2)] == ["answered"] * 2
    assert len(model.prompts) == 1


@pytest.mark.parametrize("stage", ["waiting", "done"])
def test_a_full_disk_is_named_and_costs_no_plan(stage, copy_thread):
    folder = copy_thread(MULTITALK, stage)
    with full_disk(), pytest.raises(premotor.InputError, match=rf"cannot write {folder}.*free some space"):
        premotor.run("again", thread=folder.name, approve=True, model=Scripted(replies=[MOVE]))
    assert resume(folder.name).outcome == {"waiting": "needs_approval", "done": "done"}[stage]
    assert not list(folder.glob("*.partial"))


def test_a_disk_that_fills_during_the_motion_gives_a_result_and_repeats_nothing(copy_thread, monkeypatch):
    folder, put = copy_thread(DIFFUSER, "waiting"), SqliteSaver.put

    def put_until_an_action_is_sent(saver, *arguments):
        if executor.count_sent(folder / "ledger.sqlite"):
            saver.conn.execute("PRAGMA query_only = ON")
        return put(saver, *arguments)

    def read_ledger():
        with closing(sqlite3.connect(folder / "ledger.sqlite")) as ledger:
            return ledger.execute("SELECT * FROM actions").fetchall()

    with monkeypatch.context() as patch:
        patch.setattr(SqliteSaver, "put", put_until_an_action_is_sent)
        result, sent = resume(folder.name, approve=True), read_ledger()
    assert (result.outcome, result.moved, result.report) == ("error", True, "")
    assert "checkpoints.sqlite" in result.message and at(result.after[0], 0.4, -0.3)
    assert resume(folder.name, approve=True).outcome == "done" and read_ledger() == sent


@pytest.mark.parametrize(("stage", "outcome"), [("waiting", "needs_approval"), ("done", "done")])
def test_the_result_comes_back_though_nothing_more_can_be_written(stage, outcome, copy_thread, monkeypatch):
    folder, update = copy_thread(MULTITALK, stage), Thread.update_record

    def update_on_a_full_disk(thread, **fields):
        with full_disk(10**6 if fields.get("outcome") == "unfinished" else 0):
            update(thread, **fields)

    Path("runs").write_text("a file, where the folder for reports should be")
    monkeypatch.setattr(Thread, "update_record", update_on_a_full_disk)
    monkeypatch.setattr("premotor.reports.run_report.write_report", write_report)
    result = resume(folder.name)
    assert (result.outcome, result.moved, result.report, result.trajectory) == (outcome, stage == "done", "", {})
    assert all(words in result.message for words in ("thread.json", "trajectory was not", "report was not"))
    assert len(result.moves) == 1


@each_damage
@pytest.mark.parametrize(("method", "patterns"), [(MULTITALK, ["*.jpg", "motion-*"]), (DIFFUSER, ["*.jpg", "view-*"])])
def test_lost_pictures_leave_gaps_in_the_report(method, patterns, damage, copy_thread, monkeypatch):
    folder = copy_thread(method, "done")
    for file in [file for pattern in patterns for file in folder.glob(pattern)]:
        DAMAGE[damage](file)
    monkeypatch.setattr("premotor.reports.run_report.write_report", write_report)
    result = resume(folder.name)
    page = Path(result.report).read_text()
    assert result.outcome == "done" and "move it" in page and page.count("data:image/jpeg") == 1  # The world's.


def test_lost_rows_in_postgres_are_named_and_repeat_nothing(database, capsys, monkeypatch):
    model, table = Scripted(replies=REPLIES[DIFFUSER]), scene_file(("apple", 0.45, 0.2))
    thread = premotor.run("move it", DIFFUSER, scene=table, model=model, approve=True, database=database).thread
    monkeypatch.setattr(executor, "execute", lambda *_, **__: pytest.fail("an action was sent"))
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute("DELETE FROM checkpoints WHERE thread_id = %s", (thread,))
        with pytest.raises(premotor.InputError, match=r"checkpoints of thread .* not run again"):
            resume(thread, approve=True, database=database)
        # Each of these is needed before the one above it, so the damage can add up.
        for name in ("ledger.sqlite", "world.json", "thread.json"):
            cut = "UPDATE premotor_files SET content = '' WHERE thread = %s AND name = %s"
            connection.execute(cut, (thread, name))
            with pytest.raises(premotor.InputError, match=f"{name}.*restore it"):
                resume(thread, approve=True, database=database)
        assert listed_outcomes(capsys, "--database", database)[thread] == "unreadable"
        connection.execute("DELETE FROM premotor_files WHERE thread = %s AND name = 'thread.json'", (thread,))
        with pytest.raises(premotor.InputError, match=r"thread\.json .* is missing"):
            resume(thread, database=database)
        assert listed_outcomes(capsys, "--database", database)[thread] == "unreadable"
        connection.execute("DELETE FROM premotor_files WHERE thread = %s", (thread,))
