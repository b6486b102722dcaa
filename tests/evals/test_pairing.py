import numpy as np
import pytest

from premotor.evals.pairing import pair_episodes


def run(successes):
    return [{"task": "a", "index": index, "success": success} for index, success in enumerate(successes)]


def test_only_episodes_that_both_runs_scored_are_paired():
    difference = pair_episodes(run([True, False, None, False, True]), run([False, True, True, True]))
    assert (difference.count, len(difference.won), len(difference.lost)) == (3, 2, 1)
    assert difference.points == pytest.approx(100 / 3)
    assert pair_episodes(run([None]), run([True])) is None


def test_the_interval_covers_the_true_difference_about_95_times_in_100():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(1000):
        kinds = rng.choice(4, 50, p=[0.6, 0.15, 0.05, 0.2])  # Both succeed, the second, the first, neither.
        first, second = run(np.isin(kinds, (0, 2)).tolist()), run(np.isin(kinds, (0, 1)).tolist())
        low, high = pair_episodes(first, second).ci95
        covered += low <= 10 <= high
    assert 930 <= covered <= 980
