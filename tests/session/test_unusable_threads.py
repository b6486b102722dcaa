"""Threads that must not be opened."""

import pytest
from filelock import FileLock
from support import Scripted, scene_file

import premotor
from premotor.session.storage.folders import find_thread_folder


@pytest.mark.usefixtures("no_report")
def test_a_thread_that_is_busy_or_newer_is_left_alone():
    model = Scripted(replies=["ask(what)"])
    thread = premotor.run("hi", scene=scene_file(), model=model).thread
    folder = find_thread_folder(thread)
    with pytest.raises(premotor.InputError, match="model object"):
        premotor.resume(thread)
    with FileLock(folder / "lock"), pytest.raises(premotor.InputError, match="another process"):
        premotor.resume(thread, model=model)
    (folder / "thread.json").write_text('{"format": 2}')
    with pytest.raises(premotor.InputError, match="reads format 1"):
        premotor.resume(thread, model=model)
