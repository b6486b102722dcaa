"""The suites `robosuite`, `libero-object` and `libero-spatial`: other people's tasks, judged by their own flags.

Premotor gets the pictures, the calibration, the joints, the arm's description and the words, as it would from a real
cell. `docs/benchmarks.md` lists each departure from the published protocols.
"""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from premotor.core.outcomes import Outcome
from premotor.envs.external.environments import LIBERO, ROBOSUITE, Environment
from premotor.envs.external.world import CELLS, ExternalWorld, Verdict
from premotor.envs.object_state import ObjectState
from premotor.evals.failure_stages import find_stage
from premotor.evals.graph_episodes import choose_method, dialogue_result, temporary_folder
from premotor.evals.records import EpisodeResult
from premotor.evals.simulated_person import SimulatedPerson
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.graphs.runner import run_request
from premotor.graphs.state import State
from premotor.graphs.workcells.gripper import GripperWorkcell
from premotor.robots.arms.loading import load_arm
from premotor.robots.drivers.checked_robot import CheckedRobot
from premotor.session.assembly import graph_builder

LIBERO_TASKS, _LIBERO_STATES = 10, 50
_LIBERO_EPISODES, _ROBOSUITE_EPISODES = 50, 30
_ROBOSUITE_STEP_LIMIT = 1000
"""The environments' default horizon."""
_NOTE = "Success is the benchmark's own flag, at any step. docs/benchmarks.md lists the departures from its protocol."


@dataclass(frozen=True)
class Sample:
    """One episode.

    Attributes:
        environment: The simulator.
        cell: The name of its arm file.
        arguments: Choose the task and its initial state.
        step_limit: The benchmark's usual limit on control steps.
        request: The words, for a benchmark that has none of its own.
        destination: What the person says if asked where something should go.
    """

    environment: Environment
    cell: str
    arguments: tuple[object, ...]
    step_limit: int
    request: str = ""
    destination: str | None = None


class Attempt(NamedTuple):
    """How an episode ended: the graph's state, the benchmark's verdict, and the true objects."""

    state: State
    verdict: Verdict
    before: list[ObjectState]
    after: list[ObjectState]
    target: int


class _Result(EpisodeResult):
    steps: int
    first_success: int | None


_ROBOSUITE_TASKS: Mapping[str, tuple[str, str, str | None]] = {
    "Lift": ("robosuite_table", "pick up the red cube", "10 cm to the left"),
    "Stack": ("robosuite_table", "stack the red cube on the green cube", None),
    "PickPlaceCan": ("robosuite_bins", "put the can in the second compartment of the left bin", None),
}
"""Each task's cell, and its model-written request and destination. Premotor holds nothing in the air at its end."""
_LIBERO_SUITES = {
    "libero-object": ("libero_object", "libero_floor", 280),
    "libero-spatial": ("libero_spatial", "libero_table", 220),
}
"""Each suite's name in LIBERO, its cell, and the step limit of OpenVLA's evaluation, which later papers follow."""
_PERTURBATIONS = {"position": "swap", "task": "task"}
"""The suffix that LIBERO-PRO gives to each."""


@dataclass
class _Person(SimulatedPerson):
    """Answers only a question for a destination, and only once."""

    destination: str | None
    is_asked_where: bool = False

    def watch(self, node: str, state: State) -> None:
        self.is_asked_where = state.get("reply", "").startswith("ask(where")

    def answer(self, question: str) -> str | None:
        answer, self.destination = self.destination if self.is_asked_where else None, None
        return answer


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build one of the three suites. Its simulator is installed by its first episode."""
    method = choose_method(options, allows_plan_diffuser=False)
    if name == "robosuite":
        tasks, count, limit, dataset = tuple(_ROBOSUITE_TASKS), _ROBOSUITE_EPISODES, None, draw_robosuite_sample
    else:
        tasks, count, limit = tuple(_PERTURBATIONS), _LIBERO_EPISODES, LIBERO_TASKS * _LIBERO_STATES
        dataset = partial(_draw_libero_sample, name)
    pipeline = Pipeline(dataset, partial(_attempt, method), _score)
    settings = ("objects", "detector", "analyzer", "simulator")
    return Suite(name, tasks, count, pipeline, limit, settings, {"method": method}, note=_NOTE)


def draw_robosuite_sample(episode: Episode) -> Sample:
    """Draw the seed with which robosuite places a task's objects."""
    cell, request, destination = _ROBOSUITE_TASKS[episode.task]
    arguments = (episode.task, episode.rng.getrandbits(31))
    return Sample(ROBOSUITE, cell, arguments, _ROBOSUITE_STEP_LIMIT, request, destination)


def _draw_libero_sample(name: str, episode: Episode) -> Sample:
    """The ten tasks take turns. Seed 0 starts with the first five initial states, seed 1 with the next five."""
    round_, task = divmod(episode.index, LIBERO_TASKS)
    state = (episode.settings.seed * _LIBERO_EPISODES // LIBERO_TASKS + round_) % _LIBERO_STATES
    return make_libero_sample(name, episode.task, task, state)


def make_libero_sample(name: str, perturbation: str, task: int, state: int) -> Sample:
    """Return one initial state of one task of a suite. Both are counted from 0."""
    suite, cell, step_limit = _LIBERO_SUITES[name]
    return Sample(LIBERO, cell, (f"{suite}_{_PERTURBATIONS[perturbation]}", task, state), step_limit)


def open_world(sample: Sample) -> ExternalWorld:
    """Start a sample's simulator."""
    return ExternalWorld(sample.environment, load_arm(CELLS / f"{sample.cell}.yaml"), sample.arguments)


def run_on(world: ExternalWorld, method: str, sample: Sample, episode: Episode) -> Attempt:
    """Run a method on a sample's request, in its world.

    The benchmarks start the hand lower than Premotor will move it over an unseen table. So the arm is first sent home,
    as an operator would guide it there. Those steps count. Names are guessed, since nobody is there to say "which one".
    """
    world.follow(world.arm.time_parameterize(np.array([world.joints(), world.arm.home])))
    before, robot, settings = (
        world.true_objects(),
        CheckedRobot(world, world.arm),
        replace(episode.settings, guess_names=True),
    )
    with temporary_folder() as folder:
        workcell = GripperWorkcell(robot, episode.client, folder, settings=settings, arm=world.arm)
        request = sample.request or world.instruction
        state = run_request(graph_builder(method), workcell, _Person(sample.destination), request, settings)
        if episode.on_end:
            episode.on_end(state, workcell, None)
    return Attempt(state, world.verdict(), before, world.true_objects(), world.target)


def _attempt(method: str, sample: Sample, episode: Episode) -> Attempt:
    with closing(open_world(sample)) as world:
        return run_on(world, method, sample, episode)


def _score(sample: Sample, attempt: Attempt) -> _Result:
    """The benchmark's flag decides, even if the arm was stopped after it had been set."""
    state, (steps, first_success), before, after, target = attempt
    is_success = first_success is not None
    result = dialogue_result(state, is_success, before, after)
    if is_success and result["success"] is False:
        result["success"], result["cause"] = True, ""
        del result["stage"]
    if result["success"] is False:
        result["stage"] = find_stage(state, before, after, target).value
    rates = {
        "within_step_limit": 100.0 * (first_success is not None and first_success <= sample.step_limit),
        "done_disagrees": 100.0 * ((state["outcome"] == Outcome.DONE) != is_success),
    }
    return {**result, "rates": rates, "steps": steps, "first_success": first_success}
