"""A suite of requests at simulated tables, from a dataset and a scorer. The method is whichever `--method` names."""

import json
import traceback
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import degrees
from os import PathLike
from pathlib import Path
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from premotor.core.errors import InputError, suggest
from premotor.core.outcomes import Outcome
from premotor.core.plugins import describe_exception
from premotor.core.work_area import STANDARD_AREA, working_in
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.envs.object_state import ObjectState
from premotor.envs.scene_file import scatter_objects
from premotor.evals.graph_episodes import choose_method, dialogue_result, temporary_folder
from premotor.evals.records import EpisodeResult, Summary
from premotor.evals.scorers.workcell_checks import Check
from premotor.evals.simulated_person import ScriptedPerson
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite, SuiteBuilder
from premotor.evals.suites.user.checks import TrueTable
from premotor.graphs.runner import run_request
from premotor.graphs.settings import Settings
from premotor.graphs.state import State
from premotor.prompts.dialogue import check_words
from premotor.session.assembly import graph_builder
from premotor.session.options import MULTITALK, PLAN_DIFFUSER, RunOptions, check_camera, uses_suction
from premotor.session.rigs import GripperRig, rig_for
from premotor.session.step_marks import mark_steps
from premotor.session.storage.thread import Thread
from premotor.session.table_setup import TableSetup, set_up_table

_RESULT = TypeAdapter(EpisodeResult)
_SUMMARY_FIELDS = {*Summary.__annotations__, "suite", "log", "format"}

SceneSource = str | PathLike[str] | Mapping[str, Any] | Sequence[Mapping[str, Any]]
"""A scene file's path, or what such a file would hold."""


@dataclass(frozen=True)
class Sample:
    """One episode's table and words.

    Attributes:
        request: What the person asks.
        scene: A scene file's path, or its content: a list of objects, or a dictionary with limits and regions too.
        answers: What the person replies to the planner's questions, in turn.
        expected: Anything that the scorer needs to know. The method never sees it.
        camera: "exact" or "realistic". A realistic camera's errors differ from one episode to the next.
        hide_meshes: Whether perception and the twin must do without any model of the objects.
    """

    request: str
    scene: SceneSource
    answers: Sequence[str] = ()
    expected: Any = None
    camera: str = "exact"
    hide_meshes: bool = False


@dataclass(frozen=True)
class Attempt:
    """What a method did with a sample. The simulated person has approved every plan that passed the checks.

    Attributes:
        outcome: As in a run's result, such as "done" or "declined".
        message: The run's last words.
        questions: How many questions the planner asked.
        before: The true objects at the start, in the scene's order, as in a run's result.
        after: The true objects at the end.
    """

    outcome: str
    message: str
    questions: int
    before: list[ObjectState]
    after: list[ObjectState]
    _state: State = field(repr=False)
    _table: TrueTable = field(repr=False)

    def problems(self, checks: Sequence[Check], free: Collection[str] = ()) -> list[str]:
        """Return the checks that the true table fails, and any other object that has moved or fallen.

        Args:
            checks: As in a YAML suite, such as `[["apple", "in", "tray"]]`.
            free: The objects that may move although no check places them.
        """
        return self._table.find_problems(checks, free)


Scorer = Callable[[Sample, Attempt], bool | EpisodeResult]


def table_suite(
    dataset: Callable[[Episode], Sample], scorer: Scorer, tasks: Sequence[str] = ("default",), episodes: int = 10
) -> SuiteBuilder:
    """Join a scene generator and a scorer into what `premotor eval FILE.py:NAME` takes.

    Args:
        dataset: Returns an episode's sample. It must take its random numbers from `episode.rng`.
        scorer: Returns whether an attempt succeeded; or a dictionary with `success`, and perhaps a `cause`, a `stage`
            and `measures`, which is a dictionary of numbers to average.
        tasks: The names of the tasks. Each is scored on its own too, and `episode.task` is one of them.
        episodes: The default number of episodes of each task.
    """
    if isinstance(tasks, str) or not tasks or not all(isinstance(task, str) for task in tasks):
        raise InputError('tasks must be a list of names, such as ["easy", "hard"]')
    if not isinstance(episodes, int) or episodes < 1:
        raise InputError(f"episodes must be a whole number from 1 up, not {episodes!r}")

    def build(name: str, options: JobOptions) -> Suite:
        method = choose_method(options, allows_plan_diffuser=True)
        own = {MULTITALK: ("arm", "analyzer", "simulator", "style"), PLAN_DIFFUSER: ("arm", "feedback")}
        if uses_suction(method, options.get("arm")):
            own[PLAN_DIFFUSER] = ("generator", "policy", "feedback")
        settings = ("objects", "detector", *own.get(method, ("arm",)))
        pipeline = Pipeline(partial(_draw, dataset), partial(_attempt, method), partial(_score, scorer))
        return Suite(name, tuple(tasks), episodes, pipeline, options=settings, own_settings={"method": method})

    return build


def scatter(names: Sequence[str], episode: Episode, spacing: float = 0.04) -> list[dict[str, Any]]:
    """Place objects at random in the work area of the episode's arm, and return them as a scene's list of objects.

    Args:
        names: A type for each, which may start with a colour, as in "red block". Those of `--objects` count too.
        episode: Gives the random numbers, the arm and the objects.
        spacing: The least gap between two objects, in metres.
    """
    rig = rig_for(MULTITALK, episode.settings.arm)
    types = rig.object_types(episode.settings.objects)
    for name in names:
        if name not in types and name.partition(" ")[2] not in types:
            raise InputError(f'no type "{name}"; {suggest(name, types)}')
    with working_in(rig.arm.area if isinstance(rig, GripperRig) else STANDARD_AREA):
        objects = scatter_objects(names, episode.rng, spacing, types)
    return [
        {"type": obj.type, "color": obj.colors[0], "position": [obj.x, obj.y], "yaw": degrees(obj.yaw)}
        for obj in objects
    ]


def read_table(scene: SceneSource, method: str, settings: Settings) -> TableSetup:
    """Read and check a sample's scene, for a method and the settings' arm and objects."""
    options = RunOptions(method, objects=settings.objects, arm=settings.arm)
    if isinstance(scene, str | PathLike):
        return set_up_table(replace(options, scene=scene))
    with temporary_folder() as folder:
        (file := folder / "scene.json").write_text(json.dumps(scene, default=_to_plain_value), encoding="utf-8")
        try:
            return set_up_table(replace(options, scene=file))
        except InputError as error:
            raise InputError(str(error).replace(str(file), "its scene")) from None


def _to_plain_value(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)  # NumPy's arrays and numbers have that method.


def _draw(dataset: Callable[[Episode], Sample], episode: Episode) -> Sample:
    sample = _call_user_code("dataset", dataset, episode)
    if not isinstance(sample, Sample):
        raise InputError(f"the suite's dataset must return a Sample, not {type(sample).__name__}")
    check_words(sample.request, "a sample's request")
    check_camera(sample.camera)
    return replace(sample, answers=[sample.answers]) if isinstance(sample.answers, str) else sample


def _attempt(method: str, sample: Sample, episode: Episode) -> Attempt:
    seed = episode.rng.getrandbits(31)
    settings = replace(episode.settings, camera=sample.camera, hide_meshes=sample.hide_meshes, seed=seed)
    try:
        table = read_table(sample.scene, method, settings)
    except InputError as error:
        raise InputError(f"{episode.task} {episode.index}: {error}") from None
    rig, person = rig_for(method, settings.arm), ScriptedPerson(sample.answers)
    with temporary_folder() as folder:
        rig.create_world(folder, table.objects or [], settings, table.limits)
        workcell, simulation = rig.open_world(Thread(folder), episode.client, settings, lambda: table.limits)
        workcell.regions, world = table.regions, simulation.world
        build, on_node = graph_builder(method, uses_suction(method, settings.arm)), mark_steps(world.mark_step)
        state = run_request(build, workcell, person, sample.request, settings, on_node=on_node)
        if episode.on_end:
            episode.on_end(state, workcell, world)
    before, after = simulation.before(), simulation.after()
    during = truth.logged_states(world) if isinstance(world, SimulatedWorld) else []
    true_table = TrueTable.from_states(world.objects, [before, *during, after], table.regions)
    return Attempt(state["outcome"], state["message"], person.questions_asked, before, after, state, true_table)


def _score(scorer: Scorer, sample: Sample, attempt: Attempt) -> EpisodeResult:
    verdict = _call_user_code("scorer", scorer, sample, attempt)
    given = verdict if isinstance(verdict, dict) else {"success": verdict}
    given = json.loads(json.dumps(given, default=_to_plain_value))
    try:
        _RESULT.validate_python(given, strict=True)
    except ValidationError as error:
        problem = error.errors()[0]
        raise InputError(f'the suite\'s scorer gave a wrong "{problem["loc"][0]}": {problem["msg"].lower()}') from None
    if given["success"] is None:
        raise InputError("the suite's scorer must return true or false, or a dictionary with that as its success")
    if taken := sorted(_SUMMARY_FIELDS & {*given.get("measures", ()), *given.get("rates", ())}):
        raise InputError(f'the suite\'s scorer names a measure "{taken[0]}", as the summary names a figure of its own')
    result = dialogue_result(attempt._state, given["success"], attempt.before, attempt.after)
    if attempt.outcome != Outcome.ERROR:
        return cast(EpisodeResult, {**result, **given})
    return result if result["success"] is None else cast(EpisodeResult, {**given, **result})


def _call_user_code(role: str, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        return function(*arguments)
    except InputError:
        raise
    except Exception as error:  # The user's code may fail in any way.
        place = traceback.extract_tb(error.__traceback__)[1:2]
        where = "".join(f" in {Path(frame.filename).name}, line {frame.lineno}" for frame in place)
        raise InputError(f"the suite's {role} failed{where}: {describe_exception(error)}") from error
