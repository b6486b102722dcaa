"""CLIPort's two tasks for Plan Diffuser, within its step limit and scored by its rules."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from premotor.envs.catalogue import ObjectType
from premotor.envs.objects import entries, ur5e_types
from premotor.envs.ravens import oracle, tasks, truth
from premotor.envs.ravens.world import RavensWorld
from premotor.errors import InputError
from premotor.evals import scoring
from premotor.evals.runner import Episode, Record, Suite
from premotor.graphs.thread import converse
from premotor.graphs.workcells import SuctionCell

_COMPLETE = 0.99
_DISTURBED = 0.01
_MAX_DRAWS = 50
_OPTIONS = ("objects", "detector", "generator", "policy")

Draw = Callable[[Episode], tasks.Task]


def packing_task(split: str, episode: Episode) -> tasks.Task:
    folder = episode.settings.objects
    names = list(tasks.TYPE_SPLITS[split])
    if folder:
        found = [entry for entry in entries(Path(folder)) if entry.mesh]
        held_out = [entry.name for entry in found if entry.split == "unseen"] or sorted(e.name for e in found)[::3]
        names = [entry.name for entry in found if (entry.name in held_out) == (split == "unseen")]
    if not names:
        raise InputError(f"{folder} has no {split} objects")
    return tasks.packing(episode.rng, ur5e_types(folder), names)


def score(world: RavensWorld, task: tasks.Task) -> float:
    frames, sizes = truth.frames(world), [thing.size for thing in task.things]
    if task.things[task.zones[0]].type == "bowl":
        return scoring.share_in_bowls([frames[i][0] for i in task.targets], [frames[i][0] for i in task.zones])
    return scoring.share_in_box([(*frames[i], sizes[i]) for i in task.targets], (*frames[0], sizes[0]))


def solvable(draw: Draw, episode: Episode, types: dict[str, ObjectType]) -> tuple[tasks.Task, int]:
    """The first task that the oracle completes, and how many it dropped before that one."""
    for dropped in range(_MAX_DRAWS):
        task = draw(episode)
        oracle.solve(world := RavensWorld(task.things, types), task)
        if score(world, task) > _COMPLETE:
            return task, dropped
    raise InputError(f"the oracle completed none of {_MAX_DRAWS} tasks; the objects may be too large for the box")


@dataclass
class _Referee:
    """Approves every plan, answers nothing, and keeps the score from when the step limit was reached."""

    world: RavensWorld
    task: tasks.Task
    actions: int = 0
    at_limit: float | None = None

    def answer(self, question: str) -> None:
        return None

    def review(self, description: str, args: dict[str, Any]) -> dict[str, str]:
        return {"type": "approve"}

    def hear(self, turn: Any) -> None:
        pass

    def watch(self, node: str, state: Any) -> None:
        self.actions += node == "execute"
        if node == "policy" and self.actions == len(self.task.targets) + 1 and self.at_limit is None:
            self.at_limit = score(self.world, self.task)


def play(draw: Draw, episode: Episode) -> Record:
    types = ur5e_types(episode.settings.objects)
    task, dropped = solvable(draw, episode, types)
    referee = _Referee(world := RavensWorld(task.things, types), task)
    with tempfile.TemporaryDirectory() as folder:
        state = converse(
            SuctionCell(world, episode.client, Path(folder), types, settings=episode.settings),
            referee,
            task.request,
            episode.settings,
        )
    share = score(world, task) if referee.at_limit is None else referee.at_limit
    before, after = truth.before(world), truth.after(world)
    shifts = [np.linalg.norm(np.subtract(a["position"], b["position"])) for a, b in zip(before, after, strict=True)]
    moved_another = any(shift > _DISTURBED for index, shift in enumerate(shifts) if index not in task.targets)
    return {
        "success": None if state["outcome"] == "error" else share > _COMPLETE,
        "share": round(share, 4),
        "measures": {"non_target_moved": 100.0 * moved_another, "oracle_dropped": dropped},
        **{key: state[key] for key in ("request", "outcome", "message", "plan", "usage", "seconds")},
        "actions": referee.actions,
        "dialogue": [{"source": turn["source"], "text": turn["text"]} for turn in state["dialogue"]],
        "before": before,
        "after": after,
    }


def _bowls(split: str, episode: Episode) -> tasks.Task:
    return tasks.bowls(episode.rng, split)


def _harder(setting: str, episode: Episode) -> tasks.Task:
    return tasks.bowls(episode.rng, "seen", **{setting: int(episode.task)})


SUITES = [
    *(
        Suite(f"{name}-{split}", (f"{name}-{split}",), 100, partial(play, partial(draw, split)), options=_OPTIONS)
        for name, draw in (("bowls", _bowls), ("packing", packing_task))
        for split in ("seen", "unseen")
    ),
    Suite("horizon", ("3", "5", "10"), 100, partial(play, partial(_harder, "horizon")), options=_OPTIONS),
    Suite("blocks", ("5", "7", "10"), 100, partial(play, partial(_harder, "blocks")), options=_OPTIONS),
]
