"""The `workcell` suite: requests for kitting, sorting, table setting and tidying, for MultiTalk on a full-size arm.

An episode is judged by the true poses, by the outcome, and by what the reply mentions. With the method `reference`,
each case's own plan stands in for the model, so that the score measures everything but the understanding of words.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from langchain_core.language_models import GenericFakeChatModel
from langgraph.store.memory import InMemoryStore
from scipy.spatial.transform import Rotation

from premotor.core.errors import InputError, ModelError, suggest
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.library import gripper_types
from premotor.core.outcomes import Outcome
from premotor.core.work_area import STANDARD_AREA
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.evals.graph_episodes import dialogue_result, temporary_folder
from premotor.evals.records import EpisodeResult
from premotor.evals.scorers.messages import has_right_words
from premotor.evals.scorers.workcell_checks import PosedBody, Record, find_problems, has_moved, posed_body
from premotor.evals.simulated_person import ScriptedPerson, SimulatedPerson
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.evals.suites.workcell.cases import Case, Table, read_cases, read_tables, write_scene_file
from premotor.evals.suites.workcell.parts import parts_folder
from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.runner import run_request
from premotor.graphs.state import State
from premotor.graphs.workcells.gripper import GripperWorkcell
from premotor.llm.client import Client
from premotor.robots.arms.loading import load_arm
from premotor.session.step_marks import mark_steps

METHODS = ("multitalk", "reference")
SCRIPTED = "scripted"
"""What the log of the method `reference` names as its model."""

_SCRIPTED_NOTE = "scripted: each case's reference plan was replayed, and no model read the requests"
_END_OF_SCRIPT = 'decline("The reference plan was not accepted.")'


class _Sample(NamedTuple):
    case: Case
    table: Table


class _Attempt(NamedTuple):
    world: SimulatedWorld
    state: State
    record: Record
    questions_asked: int


class _Result(EpisodeResult):
    earlier: list[str]


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite, for a model or for the reference plans.

    Raises:
        InputError: If there is no such method, the reference plans are given a model, or the arm is too small.
    """
    method = options.get("method", "multitalk")
    if method not in METHODS:
        raise InputError(f'the {name} suite has no method "{method}"; {suggest(method, METHODS)}')
    if load_arm(options.get("arm")).area.workspace != STANDARD_AREA.workspace:
        raise InputError(
            f"the {name} suite's tables are too large for {options['arm']}; use an arm such as fr3 or ur5e"
        )
    cases = read_cases()
    count = min(map(len, cases.values()))
    select = partial(_select_case, cases, read_tables())
    pipeline = Pipeline(select, _run_requests, _score)
    suite = Suite(name, tuple(cases), count, pipeline, count, ("analyzer", "simulator", "arm"), {"method": method})
    if method != "reference":
        return suite
    if options.get("model", SCRIPTED) != SCRIPTED:
        raise InputError("the method reference calls no model; leave out --model")
    return replace(
        suite,
        pipeline=Pipeline(select, _run_reference, _score),
        options=("arm",),
        own_settings={"method": method, "model": SCRIPTED},
        uses_chat_model=False,
        note=_SCRIPTED_NOTE,
    )


def _select_case(cases: Mapping[str, list[Case]], tables: Mapping[str, Table], episode: Episode) -> _Sample:
    case = cases[episode.task][episode.index]
    return _Sample(case, tables[case["table"]])


def _run_reference(sample: _Sample, episode: Episode) -> _Attempt:
    """Run a case with its reference replies for the planner. There is no model to judge them, and so no analyzer."""
    model = GenericFakeChatModel(messages=chain(sample.case.get("reference", []), repeat(_END_OF_SCRIPT)))
    settings = replace(episode.settings, analyzer=False)
    return _run_requests(sample, replace(episode, optional_client=Client(model), settings=settings))


def _run_requests(sample: _Sample, episode: Episode) -> _Attempt:
    """Run the case's earlier requests, and then the one that is judged."""
    case, names = sample.case, list(sample.table["objects"])
    settings = replace(episode.settings, objects=str(parts_folder()))
    types, arm = gripper_types(settings.objects), load_arm(settings.arm)
    person, store = ScriptedPerson(case.get("answers", [])), InMemoryStore()
    with temporary_folder() as folder:
        scene_file = write_scene_file(sample.table, folder)
        world = SimulatedWorld(scene_file.read_objects(types), arm=arm)

        def open_thread(thread: Path) -> GripperWorkcell:
            thread.mkdir()
            workcell = GripperWorkcell(world, episode.client, thread, types, settings=settings, arm=arm)
            workcell.regions = scene_file.regions
            return workcell

        initial = _true_bodies(world, names)[0]
        workcell, earlier = open_thread(folder / "first"), case.get("earlier", [])
        for number, request in enumerate(earlier, 1):
            state = run_request(multitalk.build, workcell, SimulatedPerson(), request, settings, number, store=store)
            if state["outcome"] == Outcome.ERROR:
                raise ModelError(state["message"])
        number = len(earlier) + 1
        if case.get("new_thread"):
            workcell, number = open_thread(folder / "second"), 1
        world.restart()
        on_node = mark_steps(world.mark_step)
        state = run_request(
            multitalk.build, workcell, person, case["say"], settings, number, on_node=on_node, store=store
        )
        if episode.on_end:
            episode.on_end(state, workcell, world)
    during = _true_bodies(world, names)
    record = Record(initial, during[0], during[-1], during, sample.table.get("regions", {}))
    return _Attempt(world, state, record, person.questions_asked)


def _true_bodies(world: SimulatedWorld, names: Sequence[str]) -> list[dict[str, PosedBody]]:
    """Return the true table at each logged moment of the present request, from its start until now."""
    types = [model.upright or model for model in map(type_of, world.objects)]
    moments = []
    for poses in truth.logged_poses(world):
        rotations = Rotation.from_quat(poses[:, 3:], scalar_first=True).as_matrix()
        bodies = zip(names, poses[:, :3], rotations, types, strict=True)
        moments.append(
            {name: posed_body(centre, rotation, model.size, model.round) for name, centre, rotation, model in bodies}
        )
    return moments


def _score(sample: _Sample, attempt: _Attempt) -> _Result:
    case, record = sample.case, attempt.record
    problems = find_problems(case.get("end", []), record, case.get("free", []))
    is_dialogue_right = (
        attempt.state["outcome"] == case.get("outcome", Outcome.DONE)
        and bool(attempt.questions_asked) == bool(case.get("answers"))
        and has_right_words(attempt.state["message"], case.get("mentions", []), case.get("omits", []))
    )
    is_wrong_motion = bool(problems) and any(
        has_moved(record.before[name], record.after[name]) for name in record.after
    )

    before, after = truth.objects_before(attempt.world), truth.objects_after(attempt.world)
    result = dialogue_result(attempt.state, is_dialogue_right and not problems, before, after)
    if is_wrong_motion:
        result["cause"] = "wrong motion"
    measures = {"wrong_motion": 100.0 * is_wrong_motion}
    return {**result, "measures": measures, "earlier": case.get("earlier", []), "problems": problems}
