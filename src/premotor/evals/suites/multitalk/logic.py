"""MultiTalk's Table II: its eight tasks with the ambiguity removed, judged on logic alone.

A method sees the perceived table and proposes moves. No physics runs: the moves are made on paper, and one onto a spot
that is taken fails. A method is capable of a task if one of its five tries succeeds.
"""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from premotor.core.errors import InputError, ReplyError, suggest
from premotor.core.footprints import clash
from premotor.core.scene import BOUNDS, Scene
from premotor.envs.mujoco.world import FrankaWorld
from premotor.evals.baselines import programs
from premotor.evals.dialogues import scratch
from premotor.evals.scorers import paper_tasks
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.evals.suites.multitalk import paper_tasks as multitalk
from premotor.graphs.runner import converse
from premotor.graphs.state import scene_of
from premotor.graphs.workcells import CaptureCell, FrankaCell
from premotor.language.terms import read
from premotor.tools.perception.perceptor import survey

METHODS = ("multitalk", *programs.PROMPTS)


@dataclass
class Proposed:
    scene: Scene
    moves: list[programs.Move] = field(default_factory=list)
    dialogue: list[dict[str, str]] = field(default_factory=list)
    fault: str = ""


def request_of(sample: multitalk.Sample) -> str:
    """With all that the person would have answered."""
    return ". ".join(part.rstrip(".") for part in (sample.user.request, sample.user.which, sample.user.where) if part)


def _by_graph(sample: multitalk.Sample, episode: Episode) -> Proposed:
    frames = survey(FrankaWorld(sample.things), thorough=False)
    with scratch() as folder:
        cell = CaptureCell(None, episode.client, folder, None, frames)  # type: ignore[arg-type]
        state = converse(cell, multitalk.SimulatedUser(request_of(sample)), request_of(sample), episode.settings)
    if state["outcome"] == "error":
        raise OSError(state["message"])
    steps = [read(step)[0].args for step in state["plan"][:-1]]
    moves = [
        (grasp[0].name, move[0].value, move[1].value, math.radians(move[3].value) if move[3:] else 0.0)
        for grasp, move in zip(steps[::2], steps[1::2], strict=True)
    ]
    dialogue = [{"source": turn["source"], "text": turn["text"]} for turn in state["dialogue"]]
    return Proposed(scene_of(state), moves, dialogue, state["message"] * (state["outcome"] != "planned"))


def _by_program(method: str, sample: multitalk.Sample, episode: Episode) -> Proposed:
    with scratch() as folder:
        scene = FrankaCell(FrankaWorld(sample.things), episode.client, folder).look({}, thorough=False).scene
    code = programs.written(episode.client, method, scene, request_of(sample))
    dialogue = [{"source": "user", "text": request_of(sample)}, {"source": "planner", "text": code}]
    try:
        return Proposed(scene, programs.moves_of(code, method, scene), dialogue)
    except ReplyError as error:
        return Proposed(scene, [], dialogue, str(error))


def _score(sample: multitalk.Sample, proposed: Proposed) -> Record:
    now, fault, cause = dict(proposed.scene), proposed.fault, "no plan"
    for id_, x, y, turn in proposed.moves:
        now[id_] = now[id_].resting(x, y, 0.0, now[id_].yaw + turn)
        taken = [other.id for other in now.values() if other.id != id_ and clash(now[id_], other)]
        if not fault and (taken or not BOUNDS.contains(x, y)):
            fault, cause = f"{id_} is set down {f'on {taken[0]}' if taken else 'out of bounds'}", "spot not free"
    before = np.array([thing.position for thing in sample.things])
    after = before.copy()
    for id_ in {move[0] for move in proposed.moves}:
        after[np.linalg.norm(before - proposed.scene[id_].position, axis=1).argmin(), :2] = now[id_].position[:2]
    success = not fault and sample.succeeded(
        paper_tasks.Table([thing.type for thing in sample.things], before, after, [])
    )
    return {
        **{"success": success, "request": request_of(sample), "message": fault, "dialogue": proposed.dialogue},
        "cause": "" if success else cause if fault else "wrong result",
        "plan": [f"{id_} to ({x:.3f}, {y:.3f})" for id_, x, y, _ in proposed.moves],
    }


def suite_for(name: str, options: dict[str, Any]) -> Suite:
    if (method := options.get("method", METHODS[0])) not in METHODS:
        raise InputError(f'the logic suite has no method "{method}"; {suggest(method, METHODS)}')
    if method in programs.PROMPTS:
        programs.interpreter(method)  # A missing extra is named before any call is paid for.
    play = Play(multitalk.dataset, _by_graph if method == "multitalk" else partial(_by_program, method), _score)
    return Suite(name, tuple(multitalk.REQUESTS), 5, play, details={"method": method})
