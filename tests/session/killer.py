"""Runs one request in a chain of processes. Each is killed at the end of the first node that none has died in yet.

A node's work is then done and its checkpoint is not, so the next process runs it again. The result goes to a file.
With a third argument, the run is led off its usual path to that node, and dies only there.
"""

import json
import os
import signal
import sys
from pathlib import Path

import diffusers  # noqa: F401 - imported once, before the forks
import torch  # noqa: F401
from support import Scripted

import premotor
from premotor.core.errors import RobotError
from premotor.graphs import nodes
from premotor.reports import run_report
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.robots.ur5e.simulation import SuctionSimulation
from premotor.session import store
from premotor.tools.motion.actions import Action

MOVE = "put(apple_1, at(0.4, -0.3))"
DETOUR = sys.argv[3] if sys.argv[3:] else ""


class Stateless(Scripted):
    """Its reply follows from the prompt, since no process remembers another's calls."""

    def _generate(self, messages, *args, **options):
        text = " ".join(message.text for message in messages)
        cues = {"You are the analyzer": "accept", "Picture 1 shows": "done", "at the front right": MOVE}
        self.replies = [next((reply for cue, reply in cues.items() if cue in text), "ask(where, apple_1)")]
        return super()._generate(messages, *args, **options)


def note(file, line):
    with Path(file).open("a") as log:
        log.write(f"{line}\n")


def dying(name, node, workcells, bind=nodes._bind):
    def run(state, runtime):
        update, position = bind(name, node, workcells)(state, runtime), f"{name} {state['step']}"
        if position not in Path("killed").read_text().splitlines() and DETOUR in ("", name):
            note("killed", position)
            os.kill(os.getpid(), signal.SIGKILL)
        return update

    return run


def counted(perform):
    def sent(action, robot, **options):
        if isinstance(robot, SuctionSimulation):  # This is a rehearsal.
            return perform(action, robot, **options)
        if not options:  # The twin passes one.
            note("sent", action.text)
            count = len(Path("sent").read_text().splitlines())
            if (DETOUR, count) == ("slipped", 1):
                perform(action, robot)
                return 0.0
            if (DETOUR, count) == ("recover", 2):
                raise RobotError("a reflex stopped the arm")
        return perform(action, robot, **options)

    return sent


def attempt():
    person = {"approve": True, "answers": ["at the front right"], "model": Stateless(replies=[])}
    if threads := [name for name, record in store.open_store(None).records().items() if record.request == sys.argv[2]]:
        return premotor.resume(*threads, **person)
    result = premotor.run(sys.argv[2], sys.argv[1], scene="scene.json", **person | {"approve": DETOUR != "edit"})
    if DETOUR == "edit":
        return premotor.resume(result.thread, edit="1: 0.45, 0.2 -> 0.6, 0.3", **person)
    return premotor.run(sys.argv[2], thread=result.thread, **person) if DETOUR == "recover" else result


nodes._bind, run_report.write_report = dying, lambda *_: None
Action.perform, PickPlace.perform = counted(Action.perform), counted(PickPlace.perform)
Path("killed").touch()
while not Path("result.json").exists():
    if not (child := os.fork()):
        Path("result.json").write_text(json.dumps(attempt().to_dict()))
        os._exit(0)
    if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) > 0:
        sys.exit(1)
