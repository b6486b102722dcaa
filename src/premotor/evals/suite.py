"""What a suite is: a seeded dataset, a method that attempts each sample, and a scorer that judges the attempt."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar

from typing_extensions import TypedDict

from premotor.evals.records import EpisodeResult, LogSettings
from premotor.graphs.settings import Settings
from premotor.graphs.state import State
from premotor.llm.client import Client

if TYPE_CHECKING:
    from premotor.envs.mujoco.world import SimulatedWorld
    from premotor.envs.ravens.world import RavensWorld
    from premotor.graphs.workcells.base import Workcell

SampleT = TypeVar("SampleT")
AttemptT = TypeVar("AttemptT")

EndHook = Callable[[State, "Workcell", "SimulatedWorld | RavensWorld | None"], None]
"""Called with an arm graph's final state, its workcell and any built-in world, while the workcell's files exist."""


class JobOptions(TypedDict, total=False):
    """The options of `premotor eval` that can change a suite's results. Only those that were given are present."""

    seed: int
    model: str
    base_url: str
    timeout: float
    model_options: dict[str, object]
    analyzer_model: str
    analyzer_base_url: str
    analyzer_options: dict[str, object]
    ablation: str
    method: str
    objects: str
    capture: str
    arm: str
    detector: str
    generator: str
    policy: str

    # The grid suite's.
    size: int
    decode: str
    beam: int
    strategy: str
    order: str
    max_rounds: int


@dataclass(frozen=True)
class Episode:
    """What a suite's dataset and method are given for one episode.

    Attributes:
        task: One of the suite's tasks.
        index: The number of the episode within its task, from 0.
        rng: Seeded from the suite's name, the task, the run's seed and the index, and from nothing else.
        optional_client: The chat model's client, or None if the suite calls no chat model.
        settings: The settings of the arm graphs, with any ablation applied.
        on_end: What to call when an arm graph has ended, if anything. A replay writes its report from there.
    """

    task: str
    index: int
    rng: Random
    optional_client: Client | None = None
    settings: Settings = field(default_factory=Settings)
    on_end: EndHook | None = None

    @property
    def client(self) -> Client:
        """The chat model's client."""
        if self.optional_client is None:
            raise RuntimeError("this suite calls a chat model, and so must leave `uses_chat_model` true")
        return self.optional_client


@dataclass(frozen=True)
class Pipeline(Generic[SampleT, AttemptT]):
    """The three stages of an episode.

    The dataset draws its random numbers before the method runs, so that every method meets the same samples.
    """

    dataset: Callable[[Episode], SampleT]
    method: Callable[[SampleT, Episode], AttemptT]
    scorer: Callable[[SampleT, AttemptT], EpisodeResult]

    def __call__(self, episode: Episode) -> EpisodeResult:
        """Draw the episode's sample, attempt it, and score the attempt."""
        sample = self.dataset(episode)
        attempt = self.method(sample, episode)
        return self.scorer(sample, attempt)


@dataclass(frozen=True)
class Suite:
    """A named set of tasks, and the way to run one episode of them.

    Attributes:
        name: As `premotor eval` takes it. It is part of each episode's seed.
        tasks: The names of the tasks, in the order in which they are reported.
        episodes: The default number of episodes of each task.
        pipeline: Runs one episode. It is usually a `Pipeline`.
        max_episodes: How many different episodes a task has, or None if there is no limit.
        options: The fields of the arm graphs' `Settings` that the suite uses, besides the seed and the model. Other
            options are refused, and an ablation is offered if these include all that it changes.
        own_settings: Further options that the suite takes, with the values in use. They go into the log.
        uses_chat_model: If false, no client is built for the suite's episodes.
        note: What a reader of the score must know, in a sentence that is printed under it.
    """

    name: str
    tasks: tuple[str, ...]
    episodes: int
    pipeline: Callable[[Episode], EpisodeResult]
    max_episodes: int | None = None
    options: tuple[str, ...] = ()
    own_settings: LogSettings = field(default_factory=lambda: LogSettings())
    uses_chat_model: bool = True
    note: str = ""


SuiteBuilder = Callable[[str, JobOptions], Suite]
"""Builds a suite from its name and the command line's options. Built-in suites and users' own have this form."""
