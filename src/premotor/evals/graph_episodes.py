"""What the suites that run an arm graph share: a workcell in a temporary folder, and the result of a dialogue."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError, suggest
from premotor.core.outcomes import Outcome
from premotor.core.plugins import is_import_path, resolve_import_path
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.envs.object_state import ObjectState
from premotor.envs.scene_file import ObjectTypes
from premotor.evals.failure_stages import find_stage
from premotor.evals.records import EpisodeResult, LoggedTurn
from premotor.evals.simulated_person import SimulatedPerson
from premotor.evals.suite import Episode, JobOptions
from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.runner import run_request
from premotor.graphs.state import State
from premotor.graphs.workcells.gripper import GripperWorkcell
from premotor.prompts.dialogue import Source, Turn, is_objection
from premotor.session.assembly import graph_builder
from premotor.session.options import METHODS, MULTITALK
from premotor.session.step_marks import mark_steps

_CAUSES: dict[str, str] = {
    Outcome.NEEDS_ANSWER: "asked in vain",
    Outcome.NO_PLAN: "no plan",
    Outcome.FAILED: "failed in motion",
}
"""The cause of failure that is logged for an outcome. Any other outcome is logged under its own name."""


class MultiTalkRun(NamedTuple):
    """The simulated world and the graph's state, once MultiTalk has ended."""

    world: SimulatedWorld
    state: State


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Provide a folder for a workcell's files, and delete it afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def run_multitalk(
    world: SimulatedWorld, person: SimulatedPerson, request: str, episode: Episode, types: ObjectTypes | None = None
) -> MultiTalkRun:
    """Run MultiTalk on one request, with the episode's model and settings, and call the episode's `on_end`.

    Args:
        world: The simulated arm and table.
        person: Answers questions and approves the plan.
        request: The person's first words.
        episode: Gives the client and the settings.
        types: The object types that the detector knows, if not those that the settings name.
    """
    with temporary_folder() as folder:
        workcell = GripperWorkcell(world, episode.client, folder, types, settings=episode.settings, arm=world.arm)
        state = run_request(
            multitalk.build, workcell, person, request, episode.settings, on_node=mark_steps(world.mark_step)
        )
        if episode.on_end:
            episode.on_end(state, workcell, world)
    return MultiTalkRun(world, state)


def dialogue_result(state: State, success: bool, before: list[ObjectState], after: list[ObjectState]) -> EpisodeResult:
    """Make the result of an episode in which an arm graph ran.

    Args:
        state: The graph's final state.
        success: The scorer's verdict. It is disregarded if the graph ended in an error. An error in mid-motion, such as
            a simulated arm that has run into something, is the method's failure. Any other error is not scored.
        before: The objects' true positions at the start.
        after: Their true positions at the end.
    """
    result: EpisodeResult = {
        "success": None if state["outcome"] == Outcome.ERROR else success,
        "request": state["request"],
        "outcome": str(state["outcome"]),
        "message": state["message"],
        "plan": state["plan"],
        "seconds": state["seconds"],
        "cause": "" if success else _failure_cause(state),
        "dialogue": logged_turns(state["dialogue"]),
        "before": before,
        "after": after,
    }
    if state["outcome"] == Outcome.ERROR and state.get("stopped"):
        result["success"], result["cause"] = False, "arm stopped"
    if result["success"] is False:
        result["stage"] = find_stage(state, before, after).value
    return result


def choose_method(options: JobOptions, allows_plan_diffuser: bool) -> str:
    """Return the method that `--method` names: MultiTalk by default, or an import path that works from any folder.

    Raises:
        InputError: If the suite has no such method, or the user's cannot be loaded.
    """
    method, built_in = options.get("method", MULTITALK), METHODS if allows_plan_diffuser else (MULTITALK,)
    if is_import_path(method):
        graph_builder(method := resolve_import_path(method, "method"))
    elif method not in built_in:
        raise InputError(f'this suite has no method "{method}"; {suggest(method, built_in)}')
    return method


def logged_turns(dialogue: Iterable[Turn]) -> list[LoggedTurn]:
    """Return a dialogue as the log stores it, without the turns' briefs."""
    return [LoggedTurn(source=turn["source"], text=turn["text"]) for turn in dialogue]


def centres_of(objects: Sequence[ObjectState]) -> Array:
    """Return the objects' centres as an array of shape (N, 3)."""
    return np.array([obj["position"] for obj in objects])


def _failure_cause(state: State) -> str:
    """Name the cause of a failure, from the outcome and from the last critic's verdict."""
    outcome = str(state["outcome"])
    if outcome in (Outcome.DONE, Outcome.ANSWERED):
        return "wrong result"
    cause = _CAUSES.get(outcome, outcome)
    verdicts = [turn for turn in state["dialogue"] if turn["source"] in (Source.ANALYZER, Source.SIMULATOR)]
    if verdicts and is_objection(verdicts[-1]) and outcome != Outcome.FAILED:
        return f"{cause}, after the {verdicts[-1]['source']}'s objection"
    return cause
