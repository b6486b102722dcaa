"""The `wording` suite: model-written requests over the whole plan language, which judge only the reading of words.

Perception is an oracle, nothing is simulated, and the checks are made on the solver's final poses: see
`staged_thread.py`. With the method `reference`, each case's own replies stand in for the model.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from string import Template
from typing import NamedTuple, NotRequired

from langchain_core.language_models import GenericFakeChatModel
from langgraph.checkpoint.memory import InMemorySaver

from premotor.core.errors import InputError, ModelError, suggest
from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import Area, Scene
from premotor.evals.graph_episodes import dialogue_result, logged_turns, temporary_folder
from premotor.evals.records import EpisodeResult, LoggedTurn
from premotor.evals.scorers.messages import has_right_words
from premotor.evals.scorers.wording_checks import find_problems
from premotor.evals.scorers.workcell_checks import PosedBody, Record
from premotor.evals.simulated_person import ScriptedPerson, SimulatedPerson
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.evals.suites.wording.cases import Case, CaseFile, Expectation, Table, read_case_file, table_of
from premotor.evals.suites.wording.staged_thread import StagedWorkcell, build_graph
from premotor.evals.suites.wording.staging import body_of, stage_table
from premotor.graphs.runner import run_request
from premotor.graphs.state import State
from premotor.language.selectors import Resolver
from premotor.language.terms import Term, read
from premotor.llm.client import Client
from premotor.prompts.dialogue import Source, is_objection

METHODS = ("multitalk", "reference")
SCRIPTED = "scripted"
"""What the log of the method `reference` names as its model."""

_NOTE = "perception is an oracle, and the solver's poses are judged with no rehearsal and no physics"
_SCRIPTED_NOTE = "scripted: each case's reference plan was replayed, and no model read the requests"
_END_OF_SCRIPT = "This is no reply: the reference has ended."
"""It does not parse, so a reference that is sent back cannot pass as a refusal."""

_OUTCOMES: Mapping[Expectation, tuple[Outcome, ...]] = {
    "motion": (Outcome.DONE,),
    "no_change": (Outcome.DONE,),
    "answer": (Outcome.ANSWERED,),
    "question": (Outcome.NEEDS_ANSWER,),
    "refusal": (Outcome.DECLINED,),
    "question_or_refusal": (Outcome.NEEDS_ANSWER, Outcome.DECLINED),
}
"""The outcomes that meet each expectation."""


class _Sample(NamedTuple):
    case: Case
    table: Table
    scene: Scene
    ids: dict[str, str]
    """The id of each object, by its name in the checks."""


@dataclass
class _Attempt:
    """What happened in an episode. Each list of scenes runs from the start of the judged request."""

    moments: list[Scene] = field(default_factory=list)
    """The table as the request changed it."""
    first_judged: list[Scene] = field(default_factory=list)
    """The table as the first plan that reached the analyzer would have changed it; empty if none did."""
    state: State = field(default_factory=lambda: State())
    earlier_dialogue: list[LoggedTurn] = field(default_factory=list)
    questions_asked: int = 0


class WordingResult(EpisodeResult):
    """What the log holds of an episode, beside what every suite logs."""

    expected: str
    earlier_dialogue: list[LoggedTurn]
    planner_replies: list[str]
    """The planner's replies to the judged request, in the plan language."""
    wrong_motion: bool
    first_plan_right: NotRequired[bool]
    """Whether the first plan that the analyzer judged meets the checks. It is absent if the analyzer judged none."""
    analyzer_objected: NotRequired[bool]
    """Whether the analyzer objected to that plan."""
    source: NotRequired[str]


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite on its own cases."""
    return build_suite_from(read_case_file(), name, options)


def build_suite_from(content: CaseFile, name: str, options: JobOptions) -> Suite:
    """Build the suite on any cases, for a model or for the reference plans.

    Raises:
        InputError: If there is no such method, or the reference plans are given a model.
    """
    method = options.get("method", "multitalk")
    if method not in METHODS:
        raise InputError(f'the {name} suite has no method "{method}"; {suggest(method, METHODS)}')
    count = min(map(len, content["cases"].values()), default=0)
    select = partial(_stage_case, content)
    pipeline = Pipeline(select, _run_requests, _score)
    suite = Suite(name, tuple(content["cases"]), count, pipeline, count, ("analyzer",), {"method": method}, note=_NOTE)
    if method != "reference":
        return suite
    if options.get("model", SCRIPTED) != SCRIPTED:
        raise InputError("the method reference calls no model; leave out --model")
    return replace(
        suite,
        pipeline=Pipeline(select, _run_reference, _score),
        options=(),
        own_settings={"method": method, "model": SCRIPTED},
        uses_chat_model=False,
        note=_SCRIPTED_NOTE,
    )


def _stage_case(content: CaseFile, episode: Episode) -> _Sample:
    case = content["cases"][episode.task][episode.index]
    table = table_of(case, content)
    try:
        return _Sample(case, table, *stage_table(table))
    except InputError as error:
        raise InputError(f"the table of {episode.task} {episode.index}, {error}") from error


def _run_reference(sample: _Sample, episode: Episode) -> _Attempt:
    """Run a case with its reference replies for the planner. There is no model to judge them, and so no analyzer."""
    replies = [Template(reply).safe_substitute(sample.ids) for reply in sample.case.get("reference", [])]
    model = GenericFakeChatModel(messages=chain(replies, repeat(_END_OF_SCRIPT)))
    settings = replace(episode.settings, analyzer=False)
    return _run_requests(sample, replace(episode, optional_client=Client(model), settings=settings))


def _run_requests(sample: _Sample, episode: Episode) -> _Attempt:
    """Run the case's earlier requests, and then the one that is judged."""
    case, settings, attempt, saver = sample.case, episode.settings, _Attempt(), InMemorySaver()
    with temporary_folder() as folder:
        workcell = _open_workcell(sample, episode, folder)
        earlier = case.get("earlier", [])
        for number, request in enumerate(earlier, 1):
            state = run_request(build_graph, workcell, SimulatedPerson(), request, settings, number, saver)
            if state["outcome"] == Outcome.ERROR:
                raise ModelError(state["message"])
            attempt.earlier_dialogue += logged_turns(state["dialogue"])

        def watch(node: str, state: State) -> None:
            if node == "analyzer" and not attempt.first_judged:
                attempt.first_judged = workcell.preview()
            elif node == "propose":
                attempt.moments = workcell.preview()

        person, attempt.moments = ScriptedPerson(case.get("answers", [])), [workcell.scene]
        attempt.state = run_request(
            build_graph, workcell, person, case["say"], settings, len(earlier) + 1, saver, watch
        )
    attempt.questions_asked = person.questions_asked
    return attempt


def _open_workcell(sample: _Sample, episode: Episode, folder: Path) -> StagedWorkcell:
    workcell = StagedWorkcell(sample.scene, episode.client, folder, episode.settings)
    workcell.regions = {
        name: Area((min(region["x"]), max(region["x"])), (min(region["y"]), max(region["y"])))
        for name, region in sample.table.get("regions", {}).items()
    }
    return workcell


def _score(sample: _Sample, attempt: _Attempt) -> WordingResult:
    case, dialogue = sample.case, attempt.state["dialogue"]
    table_problems = _find_table_problems(sample, attempt.moments)
    problems = [*_find_dialogue_problems(sample, attempt), *table_problems]
    is_wrong_motion = bool(table_problems) and len(attempt.moments) > 1
    measures = {"wrong_motion": 100.0 * is_wrong_motion}
    result: WordingResult = {
        **dialogue_result(attempt.state, not problems, [], []),
        "measures": measures,
        "expected": case.get("expect", "motion"),
        "earlier_dialogue": attempt.earlier_dialogue,
        "planner_replies": [turn["brief"] for turn in dialogue if turn["source"] == Source.PLANNER],
        "problems": problems,
        "wrong_motion": is_wrong_motion,
    }
    if is_wrong_motion:
        result["cause"] = "wrong motion"
    if "source" in case:
        result["source"] = case["source"]
    if verdicts := [turn for turn in dialogue if turn["source"] == Source.ANALYZER]:
        is_plan_wanted = Outcome.DONE in _OUTCOMES[case.get("expect", "motion")]
        is_right = is_plan_wanted and not _find_table_problems(sample, attempt.first_judged)
        result["first_plan_right"], result["analyzer_objected"] = is_right, is_objection(verdicts[0])
        measures["right_plans_objected" if is_right else "wrong_plans_stopped"] = 100.0 * is_objection(verdicts[0])
    return result


def _find_table_problems(sample: _Sample, moments: Sequence[Scene]) -> list[str]:
    """Judge the table's course through a request, by the closest of the case's lists of checks."""
    case = sample.case
    if case.get("expect", "motion") != "motion":
        return ["something moved"] if len(moments) > 1 else []

    def bodies(scene: Scene) -> dict[str, PosedBody]:
        return {name: body_of(scene[id_]) for name, id_ in sample.ids.items()}

    during = list(map(bodies, moments))
    record = Record(bodies(sample.scene), during[0], during[-1], during, sample.table.get("regions", {}))
    options = case.get("either") or [case.get("end", [])]
    return min((find_problems(checks, record, case.get("free", [])) for checks in options), key=len)


def _find_dialogue_problems(sample: _Sample, attempt: _Attempt) -> list[str]:
    case, state, problems = sample.case, attempt.state, []
    outcomes = _OUTCOMES[case.get("expect", "motion")]
    if state["outcome"] not in outcomes:
        problems.append(f"ended as {state['outcome']}")
    if case.get("answers") and not attempt.questions_asked:
        problems.append("did not ask")
    if "about" in case and attempt.questions_asked and not _is_question_about(case["about"], sample, attempt):
        problems.append("asked about other objects")
    if not has_right_words(state["message"], case.get("mentions", []), case.get("omits", [])):
        problems.append("wrong words")
    return problems


def _is_question_about(names: Sequence[str], sample: _Sample, attempt: _Attempt) -> bool:
    """Return whether the first question selects just these objects or, in the model's own words, names their types."""
    scene, wanted = attempt.moments[0], {sample.ids[name] for name in names}
    dialogue = attempt.state["dialogue"]
    first_answer = next((index for index, turn in enumerate(dialogue) if index and turn["source"] == Source.USER), 0)
    question = dialogue[first_answer - 1]  # With no answer, the question is the last turn.
    match read(question["brief"])[0].args:
        case (Term(name="which" | "where"), selector):
            try:
                return {obj.id for obj in Resolver(scene).select(selector)} == wanted
            except Fault:  # It needs the memory or an earlier table, so the question's words must decide.
                pass
    return all(scene[id_].type.split()[-1] in question["text"].lower() for id_ in wanted)
