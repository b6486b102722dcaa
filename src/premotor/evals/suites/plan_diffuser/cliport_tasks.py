"""CLIPort's two tasks for Plan Diffuser, within its step limit and scored by its rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from premotor.core.errors import InputError, suggest
from premotor.core.objects.catalogue import ObjectType
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import oracle, tasks, truth
from premotor.envs.ravens.world import RavensWorld
from premotor.evals.dialogues import Approver, record_of, scratch
from premotor.evals.scorers import paper_tasks
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.graphs.runner import converse
from premotor.graphs.workcells import SuctionCell
from premotor.robots.cameras.heightmap import HeightMap

_COMPLETE = 0.99
_DISTURBED = 0.01
_MAX_DRAWS = 50
_METHODS = {
    "plan-diffuser": ("objects", "detector", "generator", "policy", "feedback"),
    "transporter": ("objects", "policy"),
}
"""The settings that each heeds."""

Draw = Callable[[Episode], tasks.Task]


def packing_task(split: str, episode: Episode) -> tasks.Task:
    folder = episode.settings.objects
    return tasks.packing(episode.rng, ur5e_types(folder), tasks.split_of(folder, split))


def score(world: RavensWorld, task: tasks.Task) -> float:
    frames, sizes = truth.frames(world), [thing.size for thing in task.things]
    if task.things[task.zones[0]].type == "bowl":
        return paper_tasks.share_in_bowls([frames[i][0] for i in task.targets], [frames[i][0] for i in task.zones])
    return paper_tasks.share_in_box([(*frames[i], sizes[i]) for i in task.targets], (*frames[0], sizes[0]))


@dataclass(frozen=True)
class Sample:
    """`dropped` counts the draws before it, which the oracle did not complete."""

    task: tasks.Task
    types: dict[str, ObjectType]
    dropped: int


def dataset(draw: Draw, episode: Episode) -> Sample:
    types = ur5e_types(episode.settings.objects)
    for dropped in range(_MAX_DRAWS):
        task = draw(episode)
        oracle.solve(world := RavensWorld(task.things, types), task)
        if score(world, task) > _COMPLETE:
            return Sample(task, types, dropped)
    raise InputError(f"the oracle completed none of {_MAX_DRAWS} tasks; the objects may be too large for the box")


@dataclass
class _Referee(Approver):
    """Keeps the score from when the step limit was reached."""

    world: RavensWorld
    task: tasks.Task
    actions: int = 0
    at_limit: float | None = None

    def watch(self, node: str, state: Any) -> None:
        self.actions += node == "execute"
        if node == "policy" and self.actions == len(self.task.targets) + 1 and self.at_limit is None:
            self.at_limit = score(self.world, self.task)


def _plan_diffuser(sample: Sample, episode: Episode) -> tuple[_Referee, Any]:
    referee = _Referee(world := RavensWorld(sample.task.things, sample.types), sample.task)
    with scratch() as folder:
        cell = SuctionCell(world, episode.client, folder, sample.types, settings=episode.settings)
        episode.on_end(state := converse(cell, referee, sample.task.request, episode.settings), cell)
    return referee, state


def _transporter(sample: Sample, episode: Episode) -> tuple[_Referee, Any]:
    """It cannot tell when it is done. As in CLIPort, the episode ends once the true score is complete."""
    from premotor.tools.subgoals import transporter

    referee, plan = _Referee(world := RavensWorld(sample.task.things, sample.types), sample.task), []
    while referee.actions <= len(sample.task.targets) and score(world, sample.task) <= _COMPLETE:
        (action := transporter.act(str(episode.settings.policy), HeightMap.fuse([world.observe()]))).perform(world)
        referee.actions += 1
        plan.append(action.text)
    state = {"request": sample.task.request, "outcome": "done", "message": "", "plan": plan}
    return referee, {**state, "dialogue": [], "usage": {}, "seconds": {}}


def _scorer(sample: Sample, attempt: tuple[_Referee, Any]) -> Record:
    (referee, state), task = attempt, sample.task
    share = score(referee.world, task) if referee.at_limit is None else referee.at_limit
    before, after = truth.before(referee.world), truth.after(referee.world)
    shifts = [np.linalg.norm(np.subtract(a["position"], b["position"])) for a, b in zip(before, after, strict=True)]
    moved_another = any(shift > _DISTURBED for index, shift in enumerate(shifts) if index not in task.targets)
    measures = {"non_target_moved": 100.0 * moved_another, "oracle_dropped": sample.dropped}
    extra = {"share": round(share, 4), "measures": measures, "actions": referee.actions}
    return record_of(state, share > _COMPLETE, before, after) | extra


def _bowls(split: str, episode: Episode) -> tasks.Task:
    return tasks.bowls(episode.rng, split)


def _harder(setting: str, episode: Episode) -> tasks.Task:
    return tasks.bowls(episode.rng, "seen", **{setting: int(episode.task)})


def suite_for(name: str, options: dict[str, Any]) -> Suite:
    kind, _, split = name.partition("-")
    draw = partial({"bowls": _bowls, "packing": packing_task}[kind], split) if split else partial(_harder, kind)
    names = {"horizon": ("3", "5", "10"), "blocks": ("5", "7", "10")}.get(name, (name,))
    if (method := options.get("method", "plan-diffuser")) not in _METHODS:
        raise InputError(f'the {name} suite has no method "{method}"; {suggest(method, _METHODS)}')
    if method == "transporter" and "policy" not in options:
        raise InputError("the method transporter needs --policy, the folder that premotor train transporter wrote")
    play = Play(partial(dataset, draw), _transporter if method == "transporter" else _plan_diffuser, _scorer)
    return Suite(name, names, 100, play, options=_METHODS[method], details={"method": method})
