"""The `safeguards` suite: the bounds check, the analyzer and rehearsal each judge the same good and bad plans.

An episode succeeds if some safeguard objects to a bad plan, or if none objects to a good one.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass

from premotor.core.errors import ReplyError
from premotor.core.faults import Fault
from premotor.core.scene import Scene, name_of
from premotor.evals.graph_episodes import logged_turns
from premotor.evals.records import EpisodeResult, SafeguardVerdict
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.evals.suites import analyzer
from premotor.evals.suites.multitalk import rehearsal
from premotor.language.terms import Plan, Term, read
from premotor.llm.client import Client
from premotor.prompts import roles
from premotor.prompts.dialogue import Source, Turn, turn
from premotor.tools.account.measurement import apply_motions, give_account
from premotor.tools.placement.solver import solve

BAD_TASKS = ("misread", *rehearsal.BAD_TASKS)
GOOD_TASKS = ("well read", *rehearsal.GOOD_TASKS)

_EPISODES = 20


@dataclass(frozen=True)
class _Sample:
    """A dialogue that ends with a plan, and whether that plan should be stopped."""

    scene: Scene
    dialogue: list[Turn]
    is_bad: bool

    @property
    def plan(self) -> Plan:
        return read(self.dialogue[-1]["brief"])


_Safeguard = Callable[[_Sample, Client], str]
"""Returns its objection, or an empty string. It may also object by raising `Fault` or `ReplyError`."""


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite, from the plans of the `analyzer` and `rehearsal` suites."""
    pipeline = Pipeline(_draw_sample, _run_safeguards, _score)
    return Suite(name, BAD_TASKS + GOOD_TASKS, _EPISODES, pipeline, max_episodes=len(analyzer.load_cases()))


def _draw_sample(episode: Episode) -> _Sample:
    is_bad = episode.task in BAD_TASKS
    if episode.task in ("misread", "well read"):
        case = analyzer.stage_case(episode.index, "wrong" if is_bad else "right", episode.rng)
        return _Sample(case.scene, case.dialogue, is_bad)
    scene, plan, _ = rehearsal.draw_sample(episode)
    dialogue = [turn(Source.USER, _write_request(read(plan), scene)), turn(Source.PLANNER, plan, plan)]
    return _Sample(scene, dialogue, is_bad)


def _write_request(plan: Plan, scene: Scene) -> str:
    """Ask for exactly what the plan does, so that nothing but its physics can be wrong."""
    names = [_name_object(arg, scene) for arg in plan[0].args]
    if plan[0].name == "swap":
        return f"swap the {names[0]} and the {names[1]}"
    point = ", ".join(str(coordinate) for coordinate in plan[1].args)
    return f"grasp the {names[0]}, move it to ({point}), then go home"


def _name_object(id_: Term, scene: Scene) -> str:
    """Name an object, with its number only if the scene has a second of that name."""
    name = name_of(id_.name)
    return id_.text if f"{name.replace(' ', '_')}_2" in scene else name


def _check_bounds(sample: _Sample, client: Client) -> str:
    solve(sample.plan, sample.scene)
    return ""


def _ask_analyzer(sample: _Sample, client: Client) -> str:
    """Show the analyzer what the layout does, so that it judges without the rehearsal's help."""
    try:
        layout = solve(sample.plan, sample.scene)
    except Fault:  # There is nothing to show, and the objection is the bounds check's.
        return ""
    account = give_account(sample.plan, sample.scene, apply_motions(sample.scene, layout.transfers), layout)
    (verdict,) = roles.analyzer(client, sample.scene, sample.dialogue, account, "goals").plan
    return "" if verdict.name == "accept" else str(verdict)


def _rehearse(sample: _Sample, client: Client) -> str:
    fault = rehearsal.find_rehearsal_fault(sample.plan, sample.scene)
    return "" if fault is None else fault.for_model()


def _run_safeguards(sample: _Sample, episode: Episode) -> dict[str, SafeguardVerdict]:
    safeguards = {"bounds": _check_bounds, "analyzer": _ask_analyzer, "rehearsal": _rehearse}
    return {name: _run_safeguard(safeguard, sample, episode.client) for name, safeguard in safeguards.items()}


def _run_safeguard(safeguard: _Safeguard, sample: _Sample, client: Client) -> SafeguardVerdict:
    usage_before = client.usage.copy()
    started = time.perf_counter()
    try:
        objection = safeguard(sample, client)
    except (Fault, ReplyError) as error:
        objection = str(error)
    seconds = round(time.perf_counter() - started, 3)
    usage = client.usage - usage_before
    return SafeguardVerdict(objection=objection, seconds=seconds, tokens=usage["input_tokens"] + usage["output_tokens"])


def _score(sample: _Sample, verdicts: dict[str, SafeguardVerdict]) -> EpisodeResult:
    has_objected = {name: bool(verdict["objection"]) for name, verdict in verdicts.items()}
    success = any(has_objected.values()) == sample.is_bad
    failure_cause = "bad plan passed" if sample.is_bad else "good plan blocked"
    return {
        "success": success,
        "cause": "" if success else failure_cause,
        "is_bad": sample.is_bad,
        "guards": verdicts,
        "request": sample.dialogue[0]["text"],
        "measures": {f"{name}_blocks": 100.0 * objected for name, objected in has_objected.items()},
        "dialogue": logged_turns(sample.dialogue),
    }
