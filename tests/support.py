"""Scenes and stand-ins that several test files use."""

import json
import math
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from premotor.core.footprints import rest_height
from premotor.core.objects.catalogue import catalogue
from premotor.tools.perception.tracking import identify

ROOT = Path(__file__).parents[1]


def things(*specs):
    """Objects from (name, x, y) or (name, x, y, degrees). Each rests on the earlier ones under it."""
    placed = []
    for name, x, y, *yaw in specs:
        color, _, type_ = ("", "", name) if name in catalogue() else name.partition(" ")
        thing = catalogue()[type_].at(x, y, 0, math.radians(yaw[0]) if yaw else 0.0, color)
        placed.append(thing.resting(x, y, rest_height(thing, placed)))
    return placed


def scene(*specs):
    return identify(things(*specs), {})


def scene_file(*specs):
    objects = [
        {"type": t.type, "color": t.colors[0], "position": list(t.position), "yaw": math.degrees(t.yaw)}
        for t in things(*specs)
    ]
    Path("scene.json").write_text(json.dumps({"objects": objects}))
    return "scene.json"


def at(thing, x, y, within=0.01):
    """Whether an entry of a result's `before` or `after` is at a point."""
    return math.dist(thing["position"][:2], (x, y)) < within


def cli(*args, **options):
    command = [sys.executable, "-m", "premotor", *args]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=600, **options)


class Scripted(BaseChatModel):
    """Forces a branch: gives its replies in turn, repeats the last, and keeps the prompts."""

    replies: list[str]
    prompts: list = []  # noqa: RUF012 - pydantic copies it

    @property
    def _llm_type(self):
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **options):
        reply = self.replies[min(len(self.prompts), len(self.replies) - 1)]
        self.prompts.append(messages)
        return ChatResult(generations=[ChatGeneration(message=AIMessage(reply))])


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def server(command, port, host="127.0.0.1", **options):
    """A process that is stopped afterwards, with its children. Yields its URL once it listens."""
    with Path("server.log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True, **options)
    try:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex((host, port)) == 0:
                    break
            time.sleep(0.3)
        assert process.poll() is None, Path("server.log").read_text()
        yield f"http://{host}:{port}"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("chromium is not on the PATH")
