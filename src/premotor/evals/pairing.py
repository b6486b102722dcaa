"""Compares two runs on the episodes that both have scored."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from premotor.evals.log import key_of
from premotor.evals.records import EpisodeRecord
from premotor.evals.summary import Z_95

Pair = tuple[EpisodeRecord, EpisodeRecord]


class PairedDifference(NamedTuple):
    """A second run against a first.

    Attributes:
        count: The number of episodes that both have scored.
        won: Those in which only the second succeeded, each as its record in the first run and in the second.
        lost: Those in which only the first did.
    """

    count: int  # type: ignore[assignment]
    won: list[Pair]
    lost: list[Pair]

    @property
    def points(self) -> float:
        """By how many percentage points the second run succeeded more often."""
        return 100 * (len(self.won) - len(self.lost)) / self.count

    @property
    def ci95(self) -> tuple[float, float]:
        """The 95% interval of `points`, by Agresti and Min's method: half an episode is added to each kind of pair."""
        total, lead = self.count + 2, len(self.won) - len(self.lost)
        half_width = Z_95 * math.sqrt(len(self.won) + len(self.lost) + 1 - lead**2 / total)
        return 100 * max((lead - half_width) / total, -1), 100 * min((lead + half_width) / total, 1)

    def describe(self) -> str:
        """Give the counts, and the difference with its interval."""
        low, high = self.ci95
        counts = f"won {len(self.won)} and lost {len(self.lost)} of {self.count}"
        return f"{counts}: {self.points:+.1f} points ({low:+.1f} to {high:+.1f})"


def pair_episodes(first: Sequence[EpisodeRecord], second: Sequence[EpisodeRecord]) -> PairedDifference | None:
    """Match two runs' episodes by task and index. Return None if they have no scored episode in common."""
    scored = {key_of(record): record for record in first if record["success"] is not None}
    pairs = [(scored[key_of(new)], new) for new in second if new["success"] is not None and key_of(new) in scored]
    won = [(old, new) for old, new in pairs if new["success"] and not old["success"]]
    lost = [(old, new) for old, new in pairs if old["success"] and not new["success"]]
    return PairedDifference(len(pairs), won, lost) if pairs else None
