"""A suite in a YAML or JSON file: scenes, requests, answers and checks. Each case is a task."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.outcomes import Outcome
from premotor.core.validation import FileModel, Text, validate
from premotor.evals.log import digest_of
from premotor.evals.records import EpisodeResult
from premotor.evals.suite import JobOptions, Suite
from premotor.evals.suites.user.checks import TrueTable
from premotor.evals.suites.user.table_suite import Attempt, Sample, SceneSource, read_table, table_suite
from premotor.graphs.settings import Settings, read_settings
from premotor.prompts.dialogue import check_words
from premotor.robots.arms.files.arm_file import resolve_path
from premotor.session.options import CAMERAS

FORMAT = 1
_MAX_CASES = 500


class Case(FileModel):
    """One request, and what must be true after it."""

    request: Text
    """What the person asks."""
    name: Text | None = None
    """The name of its task in the scores. By default it is "case" and its number."""
    scene: Any = None
    """A scene file's path, relative to this file, or a scene written in place. By default it is the suite's."""
    answers: tuple[Text, ...] = ()
    """The person's replies to the planner's questions, in turn. A further question ends the episode."""
    outcome: Annotated[str, Field(json_schema_extra={"enum": [*Outcome]})] = Outcome.DONE.value
    """How the run must end."""
    checks: tuple[list[Any], ...] = ()
    """What must hold on the true table at the end, each as a list such as [apple, in, tray]."""
    free: tuple[Text, ...] = ()
    """Objects that may move although no check places them. No other object may."""
    mentions: tuple[Text, ...] = ()
    """Words that the run's message must have, in any case."""

    @classmethod
    def read_keys(cls, mapping: object) -> dict[str, object]:
        """A single answer, name or word needs no brackets, and nor does a single check."""
        values = super().read_keys(mapping)
        if "request" not in values:
            raise InputError("needs a request")
        for key in ("answers", "free", "mentions"):
            values[key] = value if isinstance(value := values.get(key, []), list) else [value]
        if isinstance(checks := values.get("checks"), list) and checks and not isinstance(checks[0], list):
            values["checks"] = [checks]
        return values

    @field_validator("outcome", mode="before")
    @classmethod
    def _read_outcome(cls, value: object) -> str:
        spaced = {outcome.replace("_", " "): outcome.value for outcome in Outcome}
        return spaced[documents.read_choice(documents.as_text(value).replace("_", " "), spaced, "outcome")]


class SuiteDocument(FileModel):
    """A suite of requests at simulated tables."""

    cases: Annotated[tuple[Case, ...], Field(min_length=1, max_length=_MAX_CASES)]
    """The requests."""
    scene: Any = None
    """The scene of each case that has none of its own."""
    camera: Annotated[str, Field(json_schema_extra={"enum": [*CAMERAS]})] = "exact"
    """The simulated camera. A realistic one has other errors in each episode."""
    hide_meshes: bool = False
    """Whether perception and the twin must do without any model of the objects."""
    episodes: Annotated[int, Field(ge=1)] = 1
    """How often each case is run by default."""
    format: Literal[1] = 1
    """The version of the file's format."""

    @classmethod
    def read_keys(cls, mapping: object) -> dict[str, object]:
        """Check the format before any other value."""
        values = super().read_keys(mapping)
        documents.check_format(values, FORMAT)
        if not values.get("cases"):
            raise InputError('needs a list under "cases"')
        return values | {"format": FORMAT}

    @field_validator("camera", mode="before")
    @classmethod
    def _read_camera(cls, value: object) -> str:
        return documents.read_choice(value, CAMERAS, "camera")


def build_suite(path: Path, options: JobOptions) -> Suite:
    """Read a suite's file, and try each of its scenes and checks, so that no mistake shows only during the run.

    Raises:
        InputError: If the file, a scene or a check is wrong.
    """
    document = validate(SuiteDocument, documents.read_document(path), path)
    samples: dict[str, Sample] = {}
    build = table_suite(lambda episode: samples[episode.task], _score, _name_tasks(document, path), document.episodes)
    suite = build(path.stem, options)
    method, settings = suite.own_settings["method"], read_settings(Settings, options)
    tables = []
    for number, (task, case) in enumerate(zip(suite.tasks, document.cases, strict=True), 1):
        try:
            scene = _find_scene(case.scene or document.scene, path)
            tables.append(table := read_table(scene, method, settings))
            TrueTable.at_rest(table.objects or [], table.regions).find_problems(case.checks, case.free)
            answers = [check_words(answer, "an answer") for answer in case.answers]
            request = check_words(case.request, "the request")
        except InputError as error:
            raise InputError(f"{path}, case {number}: {error}") from None
        samples[task] = Sample(request, scene, answers, case, document.camera, document.hide_meshes)
    content = [document.model_dump(exclude={"scene": True, "cases": {"__all__": {"scene"}}}), tables]
    return replace(suite, own_settings={**suite.own_settings, "suite_digest": digest_of(repr(content).encode())})


def _name_tasks(document: SuiteDocument, path: Path) -> list[str]:
    names = [case.name or f"case {number}" for number, case in enumerate(document.cases, 1)]
    if repeated := next((name for name in names if sum(name.lower() == other.lower() for other in names) > 1), None):
        raise InputError(f'{path}: two cases are named "{repeated}"')
    return names


def _find_scene(scene: object, beside: Path) -> SceneSource:
    if isinstance(scene, str):
        return resolve_path(scene, beside)
    if isinstance(scene, Mapping | list):
        return scene
    raise InputError("needs a scene: a scene file's path, or its objects written in place")


def _score(sample: Sample, attempt: Attempt) -> EpisodeResult:
    case: Case = sample.expected
    problems = attempt.problems(case.checks, case.free)
    if attempt.outcome != case.outcome:
        problems.append(f"the outcome is {attempt.outcome}, not {case.outcome}")
    problems += [f'the message lacks "{word}"' for word in case.mentions if word.lower() not in attempt.message.lower()]
    return {"success": not problems, "problems": problems}
