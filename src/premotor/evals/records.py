"""The stored formats of an evaluation: an episode's record, a log's settings, and a summary.

They are plain dictionaries, because a suite may add keys of its own. `premotor.evals.log` validates them with pydantic
when it reads them. A key that is not listed here is preserved as it is.
"""

from typing import NotRequired

from typing_extensions import TypedDict

from premotor.core.outcomes import Outcome
from premotor.envs.object_state import ObjectState

USAGE_KEYS = ("calls", "input_tokens", "output_tokens")
"""The keys of `usage`, in an episode's record and in a summary."""


class LoggedTurn(TypedDict):
    """One turn of an episode's dialogue."""

    source: str
    text: str


class SafeguardVerdict(TypedDict):
    """What one safeguard made of a plan, and what that cost. `objection` is empty if it passed the plan."""

    objection: str
    seconds: float
    tokens: int


class EpisodeResult(TypedDict):
    """What a scorer says of one episode. A suite subclasses it to log further keys."""

    success: bool | None
    """None after a fault of a server or a machine. Such an episode is no part of the score."""
    cause: NotRequired[str]
    """A few words on why the episode failed. Reports group failures by it."""
    stage: NotRequired[str]
    """The stage at which it failed: one of `failure_stages.Stage`."""
    problems: NotRequired[list[str]]
    """The checks that failed, and the objects that moved without being asked to."""
    share: NotRequired[float]
    """How much of the episode succeeded, from 0 to 1. If it is given, it is scored in place of `success`."""
    weight: NotRequired[int]
    """The number of cases that the episode judges (default: 1). It weights the score and the means of `rates`."""
    measures: NotRequired[dict[str, float]]
    """Figures that the summary averages over the episodes."""
    rates: NotRequired[dict[str, float]]
    """Percentages that the summary averages over the cases, that is, by `weight`."""

    request: NotRequired[str]
    wanted: NotRequired[str]
    """What the simulated person would have said if asked."""
    outcome: NotRequired[str]
    message: NotRequired[str]
    plan: NotRequired[str | list[str]]
    dialogue: NotRequired[list[LoggedTurn]]
    before: NotRequired[list[ObjectState]]
    after: NotRequired[list[ObjectState]]
    seconds: NotRequired[dict[str, float]]
    """The time that each stage took."""
    is_bad: NotRequired[bool]
    """In the safeguards suite, whether the plan should have been stopped."""
    guards: NotRequired[dict[str, SafeguardVerdict]]
    """In the safeguards suite, the verdict of each safeguard."""

    # The episode runner adds these.
    usage: NotRequired[dict[str, int]]
    replies: NotRequired[list[str]]
    """The text of each reply of the model, from which `premotor replay` runs the episode again."""
    wall_seconds: NotRequired[float]
    versions: NotRequired[dict[str, str]]


class LogSettings(TypedDict, total=False):
    """Everything that decides a run's results. A log names only the settings that its suite uses."""

    suite: str
    seed: int
    model: str
    model_options: dict[str, object]
    analyzer_model: str
    analyzer_options: dict[str, object]
    ablation: str
    method: str
    objects: str | None
    arm: str | None
    capture: str
    detector: str
    generator: str
    policy: str | None

    # An ablation decides these.
    analyzer: bool
    simulator: bool
    style: str
    feedback: str
    closer_look: bool

    # The grid suite's.
    size: int
    decode: str
    beam: int
    strategy: str
    order: str
    max_rounds: int

    # Digests of the weights of the planner, the grid model, the policy, the sub-goal generator and the analyzer.
    weights: str
    grid_weights: str
    policy_weights: str
    generator_weights: str
    analyzer_weights: str
    suite_digest: str
    """Of a user's suite: its cases and scenes, or its Python module."""


class EpisodeRecord(EpisodeResult):
    """One line of `episodes.jsonl`. The main settings are repeated at its top level."""

    format: int
    task: str
    index: int
    settings: NotRequired[LogSettings]
    """The oldest logs lack it. They can be reported and replayed, but not resumed."""


class SkippedNote(TypedDict):
    """The content of `skipped.json`, which says why a run was not made."""

    format: int
    reason: str
    settings: LogSettings


class Score(TypedDict):
    """The score of a set of episodes. The mean of each measure and rate follows these keys, under its own name."""

    episodes: int
    score: float
    """From 0 to 100."""
    ci95: list[float]
    """The lower and the upper end of the score's 95% confidence interval."""
    errors: int
    """How many of the episodes could not be scored."""


class Summary(Score):
    """The score of a whole run, with its breakdown and its cost."""

    by_task: dict[str, Score]
    causes: dict[str, int]
    """The number of failures with each cause, most frequent first."""
    stages: dict[str, int]
    """The same for the stage at which they failed. Errors have none."""
    usage: dict[str, int]
    cost: float | None
    """In the currency of the prices. None if no prices were given, or if the server counted no tokens."""
    wall_seconds: float


def error_result(message: str) -> EpisodeResult:
    """Return the result of an episode that a fault of a server or a machine cut short."""
    return {"success": None, "outcome": Outcome.ERROR.value, "cause": "error", "message": message}
