from pathlib import Path

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image
from support import Scripted, scene_file

import premotor
from premotor.cli.main import main


def run(replies=("put(apple_1, center)", "accept"), **options):
    return premotor.run("move it", scene=scene_file(("apple", 0.4, 0.2)), model=Scripted(replies=replies), **options)


def test_a_gif_of_the_rehearsal_and_an_mp4_of_the_motion():
    waiting = run(video="videos/plan.gif")
    with Image.open("videos/plan.gif") as gif:
        first = np.asarray(gif.convert("RGB"))
        gif.seek(gif.n_frames // 2)
        assert gif.n_frames > 10 and (np.asarray(gif.convert("RGB")) != first).mean() > 0.01

    model = Scripted(replies=["accept"])
    assert premotor.resume(waiting.thread, approve=True, model=model, video=Path("done.MP4")).outcome == "done"
    assert imageio_ffmpeg.count_frames_and_secs("done.MP4")[0] > 10


def test_a_run_with_no_motion_says_that_there_is_no_video():
    result = run(['decline("No.")'], video="none.gif")
    assert "No video was written" in result.message and Path(result.report).exists() and not Path("none.gif").exists()


@pytest.mark.parametrize("file", ["motion.avi", "motion", ".", 3, "a\0.gif"])
def test_a_bad_name_is_refused_before_the_run(file):
    with pytest.raises(premotor.InputError, match="video must be"):
        run(video=file)
    assert not Path("home").exists()


def test_the_command_line_names_a_missing_extra(monkeypatch, capsys):
    monkeypatch.setattr("premotor.reports.video.find_spec", lambda _: None)
    assert main(["run", "move it", "--video", "motion.mp4"]) == 2
    assert 'pip install ".[video]"' in capsys.readouterr().err


def test_a_failure_of_ffmpeg_is_named_and_leaves_no_file(monkeypatch):
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", "no-such-program")
    monkeypatch.setattr("premotor.reports.video._WIDTH", 64)
    result = run(video="motion.mp4")
    assert result.outcome == "needs_approval" and "ffmpeg could not write motion.mp4" in result.message
    assert Path(result.report).exists() and not Path("motion.mp4").exists()
