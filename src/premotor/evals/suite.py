"""A suite is a seeded dataset, a method and a scorer. The runner knows it only through `play`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from premotor.graphs.state import Settings
from premotor.llm.client import Client

Record = dict[str, Any]
"""`success` is true or false, or None after a fault of a server or a machine, which is no part of the score.

An episode that can partly succeed has a `share` from 0 to 1 too. Each of its `measures` is averaged. One that
judges several cases has their number as its `weight`, which counts in the score and in the means of its `rates`.
"""

Sample = TypeVar("Sample")
Attempt = TypeVar("Attempt")


@dataclass(frozen=True)
class Episode:
    task: str
    index: int
    rng: Random
    client: Client
    settings: Settings = field(default_factory=Settings)
    on_end: Callable[[Any, Any], None] = lambda state, cell: None
    """Called with an arm graph's last state and its workcell, whose files still exist."""


@dataclass(frozen=True)
class Play(Generic[Sample, Attempt]):
    """The dataset draws first, so that every method meets the same samples."""

    dataset: Callable[[Episode], Sample]
    method: Callable[[Sample, Episode], Attempt]
    scorer: Callable[[Sample, Attempt], Record]

    def __call__(self, episode: Episode) -> Record:
        sample = self.dataset(episode)
        return self.scorer(sample, self.method(sample, episode))


@dataclass(frozen=True)
class Suite:
    name: str
    tasks: tuple[str, ...]
    episodes: int
    """For each task, unless the caller says otherwise."""
    play: Play[Any, Any]
    most: int | None = None
    """How many different episodes a task has, if they are limited."""
    options: tuple[str, ...] = ()
    """The settings that it heeds, besides the model."""
    details: dict[str, Any] = field(default_factory=dict)
    """Settings of its own, for the log."""
