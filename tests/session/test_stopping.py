"""Each way of ending a real process while its arm holds a load calls the driver's `stop()`."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from support import ROOT

from premotor.cli.main import main

STATUSES = {"ctrl-c": [130], "sigterm": [-signal.SIGTERM], "pipe": [1, 120], "request": [1]}


def test_ctrl_c_sigterm_a_closed_pipe_and_a_stop_request_stop_the_arm():
    command = [sys.executable, ROOT / "tests/session/stopped_run.py", *STATUSES]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT / "tests")}, check=True, timeout=600)
    for way, statuses in STATUSES.items():
        after_grasp = Path(way, "calls").read_text().partition("close")[2].split()
        assert set(after_grasp) == {"stop"} and int(Path(way, "status").read_text()) in statuses, way
        (state,) = Path(way, "home/robots").glob("*/robot.json")
        assert json.loads(state.read_text())["unfinished"]["text"] == "grasp(red_block_1)"


def test_stop_says_when_nothing_is_running(capsys):
    assert main(["stop"]) == 0 and capsys.readouterr().out == "Nothing is running.\n"
