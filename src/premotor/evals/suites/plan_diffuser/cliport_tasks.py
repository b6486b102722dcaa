"""CLIPort's two tasks on the simulated UR5e, within its step limit and scored by its rules.

This module builds seven suites: `bowls-seen`, `bowls-unseen`, `packing-seen` and `packing-unseen`, which are Plan
Diffuser's Table 1; `horizon` and `blocks`, the harder forms of the bowls task in its Table 2; and `bowls-hard`, which
is `bowls-unseen` with a disturbance or with the realistic camera.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from premotor.core.errors import InputError, RobotError, suggest
from premotor.core.footprints import covers
from premotor.core.objects.library import ur5e_types
from premotor.core.objects.object_type import ObjectType
from premotor.core.outcomes import Outcome
from premotor.envs.ravens import oracle, tasks, truth
from premotor.envs.ravens.world import RavensWorld
from premotor.evals.baselines.policies import run_policy
from premotor.evals.graph_episodes import dialogue_result, temporary_folder
from premotor.evals.records import EpisodeResult
from premotor.evals.scorers import paper_tasks
from premotor.evals.simulated_person import SimulatedPerson
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.graphs.plan_diffuser import graph as plan_diffuser
from premotor.graphs.runner import run_request
from premotor.graphs.state import State
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.session.options import BASELINE_POLICIES

_EPISODES = 100
_COMPLETE_SHARE = 0.99
"""A task with a higher share than this is complete."""
_MAX_DISTURBANCE = 0.01
"""An object that is no target counts as moved if it shifts by more than this, in metres."""
_MAX_DRAWS = 50
"""How many tasks are drawn in search of one that the oracle completes."""
_METHOD_SETTINGS = {
    "plan-diffuser": ("objects", "detector", "generator", "policy", "feedback"),
    **dict.fromkeys(BASELINE_POLICIES, ("objects", "policy")),
}
"""For each method, the settings that it uses."""
_DISTURBED, _REALISTIC = "disturbed", "realistic"
_TASKS = {"horizon": ("3", "5", "10"), "blocks": ("5", "7", "10"), "bowls-hard": (_DISTURBED, _REALISTIC)}
"""The suites that have several tasks. The numbers count the target blocks, and all the blocks."""

_TaskDrawer = Callable[[Episode], tasks.Task]


@dataclass(frozen=True)
class Sample:
    """A task that the oracle can complete.

    Attributes:
        task: The request, the objects, and which of them are to go where.
        types: The object types on the table.
        rejected_draws: How many tasks were drawn before it, which the oracle did not complete.
    """

    task: tasks.Task
    types: dict[str, ObjectType]
    rejected_draws: int


@dataclass(frozen=True)
class _Attempt:
    """`share` is how much of the task was done within the step limit, from 0 to 1.

    `disturbed` is the index of the object that the suite itself moved, if it did.
    """

    world: RavensWorld
    state: State
    actions: int
    share: float
    disturbed: int | None = None


class _Result(EpisodeResult):
    actions: int


@dataclass
class _StepCounter(SimulatedPerson):
    """Counts the arm's actions, and records the share that is done when the graph goes on past the step limit.

    If `disturb_after` is set, it moves an object once the plan is approved and the arm has made so many actions.
    """

    world: RavensWorld
    task: tasks.Task
    rng: Random
    disturb_after: int | None = None
    disturbed: int | None = None
    actions: int = 0
    share_at_limit: float | None = None

    def watch(self, node: str, state: State) -> None:
        if node == "execute":
            self.actions += 1
        elif node == "recheck" and self.actions == self.disturb_after:
            self.disturb_after = None
            self.disturbed = _disturb(self.world, self.task, self.rng)
        elif node == "policy" and self.actions == _step_limit(self.task) and self.share_at_limit is None:
            self.share_at_limit = _share_done(self.world, self.task)


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build one of the suites, for Plan Diffuser or for a baseline policy.

    Raises:
        InputError: If there is no such method, or if the baseline is given no weights.
    """
    method = options.get("method", "plan-diffuser")
    if method not in _METHOD_SETTINGS:
        raise InputError(f'the {name} suite has no method "{method}"; {suggest(method, _METHOD_SETTINGS)}')
    is_baseline = method in BASELINE_POLICIES
    if is_baseline and name == "bowls-hard":
        raise InputError(f"the {name} suite is for plan-diffuser alone")
    if is_baseline and "policy" not in options:
        raise InputError(f"the method {method} needs --policy, the folder that premotor train {method} wrote")
    dataset = partial(_draw_sample, _task_drawer(name))
    return Suite(
        name,
        _TASKS.get(name, (name,)),
        _EPISODES,
        Pipeline(dataset, partial(_run_baseline, method) if is_baseline else _run_plan_diffuser, _score),
        options=_METHOD_SETTINGS[method],
        own_settings={"method": method},
        uses_chat_model=not is_baseline,
    )


def draw_packing_task(split: str, episode: Episode) -> tasks.Task:
    """Draw a packing task from the `seen` or the `unseen` split of the episode's objects."""
    folder = episode.settings.objects
    return tasks.sample_packing_task(episode.rng, ur5e_types(folder), tasks.names_in_split(folder, split))


def _task_drawer(suite: str) -> _TaskDrawer:
    if suite == "horizon":
        return lambda episode: tasks.sample_bowls_task(episode.rng, "seen", horizon=int(episode.task))
    if suite == "blocks":
        return lambda episode: tasks.sample_bowls_task(episode.rng, "seen", blocks=int(episode.task))
    kind, _, split = suite.replace("-hard", "-unseen").partition("-")
    if kind == "bowls":
        return lambda episode: tasks.sample_bowls_task(episode.rng, split)
    return partial(draw_packing_task, split)


def _draw_sample(draw_task: _TaskDrawer, episode: Episode) -> Sample:
    types = ur5e_types(episode.settings.objects)
    for rejected_draws in range(_MAX_DRAWS):
        task = draw_task(episode)
        world = RavensWorld(task.objects, types)
        with suppress(RobotError):  # The oracle rehearses nothing, and may jam the arm against an object.
            oracle.solve(world, task)
            if _is_complete(world, task):
                return Sample(task, types, rejected_draws)
    raise InputError(f"the oracle completed none of {_MAX_DRAWS} tasks; the objects may be too large for the box")


def _disturb(world: RavensWorld, task: tasks.Task, rng: Random) -> int:
    """Move a target block, even out of its bowl, or an empty target bowl, to a free spot. Return its index."""
    objects = truth.scene_objects(world)
    empty = [index for index in task.zones if not any(covers(obj, objects[index]) for obj in objects)]
    index = rng.choice([*task.targets, *empty])
    if pose := tasks.draw_free_pose(objects[index], objects, rng):
        truth.teleport(world, index, pose)
    return index


def _step_limit(task: tasks.Task) -> int:
    """Return CLIPort's limit on the actions: one for each target, and one to spare."""
    return len(task.targets) + 1


def _share_done(world: RavensWorld, task: tasks.Task) -> float:
    """Return CLIPort's score of the true table, from 0 to 1."""
    poses = zip(truth.object_poses(world), task.objects, strict=True)
    boxes = [paper_tasks.OrientedBox(centre, rotation, obj.size) for (centre, rotation), obj in poses]
    targets = [boxes[index] for index in task.targets]
    zones = [boxes[index] for index in task.zones]
    if task.objects[task.zones[0]].type == "bowl":
        return paper_tasks.share_in_bowls([block.centre for block in targets], [bowl.centre for bowl in zones])
    return paper_tasks.share_in_box(targets, zones[0])


def _is_complete(world: RavensWorld, task: tasks.Task) -> bool:
    return _share_done(world, task) > _COMPLETE_SHARE


def _run_plan_diffuser(sample: Sample, episode: Episode) -> _Attempt:
    camera_seed = episode.rng.getrandbits(31) if episode.task == _REALISTIC else None
    world = RavensWorld(sample.task.objects, sample.types, camera_seed=camera_seed)
    counter = _StepCounter(world, sample.task, episode.rng)
    if episode.task == _DISTURBED:
        counter.disturb_after = episode.rng.randrange(len(sample.task.targets))
    with temporary_folder() as folder:
        workcell = SuctionWorkcell(world, episode.client, folder, sample.types, settings=episode.settings)
        state = run_request(plan_diffuser.build, workcell, counter, sample.task.request, episode.settings)
        if episode.on_end:
            episode.on_end(state, workcell, world)
    share = _share_done(world, sample.task) if counter.share_at_limit is None else counter.share_at_limit
    return _Attempt(world, state, counter.actions, share, counter.disturbed)


def _run_baseline(method: str, sample: Sample, episode: Episode) -> _Attempt:
    """Run a trained policy, and describe its run as a graph's final state would."""
    task = sample.task
    world = RavensWorld(task.objects, sample.types)
    is_complete = partial(_is_complete, world, task)
    plan = run_policy(method, str(episode.settings.policy), world, task.request, _step_limit(task), is_complete)
    state = State(request=task.request, outcome=Outcome.DONE, message="", plan=plan, dialogue=[], seconds={})
    return _Attempt(world, state, len(plan), _share_done(world, task))


def _score(sample: Sample, attempt: _Attempt) -> _Result:
    before, after = truth.objects_before(attempt.world), truth.objects_after(attempt.world)
    has_moved_another = any(
        math.dist(start["position"], end["position"]) > _MAX_DISTURBANCE
        for index, (start, end) in enumerate(zip(before, after, strict=True))
        if index not in sample.task.targets and index != attempt.disturbed
    )
    return {
        **dialogue_result(attempt.state, attempt.share > _COMPLETE_SHARE, before, after),
        "share": round(attempt.share, 4),
        "measures": {"non_target_moved": 100.0 * has_moved_another, "oracle_dropped": sample.rejected_draws},
        "actions": attempt.actions,
    }
