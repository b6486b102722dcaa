"""Sums up episodes: the score with its interval, each measure's mean, tokens, cost and the causes of failure."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import cast

from premotor.evals.records import USAGE_KEYS, EpisodeRecord, EpisodeResult, Score, Summary
from premotor.evals.suites import STAGES_OF_SUITES

Prices = tuple[float, float]
"""The price of a million input tokens, and of a million output tokens."""

_TOKENS_PER_PRICE = 1e6
Z_95 = 1.959964
"""The quantile of the normal distribution for a two-sided 95% interval."""


def summarize(records: Sequence[EpisodeRecord], tasks: Sequence[str], prices: Prices | None = None) -> Summary:
    """Sum up a run.

    Args:
        records: The final record of each episode.
        tasks: The tasks to give a score of their own, in order.
        prices: The model's prices, if the cost is wanted.
    """
    usage = {key: sum(record.get("usage", {}).get(key, 0) for record in records) for key in USAGE_KEYS}
    by_task = {task: score_episodes([record for record in records if record["task"] == task]) for task in tasks}
    causes = Counter(failure_cause(record) for record in records if not record["success"])
    stages = Counter(failure_stage(record) for record in records if record["success"] is False)
    return {
        **score_episodes(records),
        "by_task": by_task,
        "causes": dict(causes.most_common()),
        "stages": dict(stages.most_common()),
        "usage": usage,
        "cost": _cost(usage, prices),
        "wall_seconds": round(sum(record.get("wall_seconds", 0) for record in records), 1),
    }


def score_episodes(results: Sequence[EpisodeResult]) -> Score:
    """Score episodes from 0 to 100, as the weighted mean of their shares of success. Errors are left out.

    The interval is Wilson's. It treats each case as a success or a failure, and so is on the wide side if episodes
    have partial shares. The mean of each of the `measures` and `rates` is added under its own name.
    """
    scored = [result for result in results if result["success"] is not None]
    weights = [result.get("weight", 1) for result in scored]
    shares = [result.get("share", bool(result["success"])) for result in scored]
    cases = sum(weights)
    mean = math.fsum(weight * share for weight, share in zip(weights, shares, strict=True)) / max(cases, 1)
    score = Score(
        episodes=len(results),
        score=round(100 * mean, 1),
        ci95=[abs(round(100 * bound, 1)) for bound in _wilson_interval(mean, cases)],  # abs() turns -0.0 into 0.0.
        errors=len(results) - len(scored),
    )
    measures = _means([result.get("measures", {}) for result in scored])
    rates = _means([result.get("rates", {}) for result in scored], weights)
    return cast(Score, {**score, **measures, **rates})


def measure_means(score: Score) -> dict[str, float]:
    """Return the means of the suite's own measures and rates, from a `Score` or a `Summary`.

    They are the keys between `errors` and `by_task`, so keys that a caller has put before or after do no harm.
    """
    names = list(score)
    start = names.index("errors") + 1
    end = names.index("by_task") if "by_task" in names else len(names)
    return {name: cast(float, score.get(name)) for name in names[start:end]}


def format_interval(score: Score) -> str:
    """Write a score's interval as "21 to 94", with decimals only if both ends would round to the same number."""
    low, high = score["ci95"]
    if round(low) == round(high):
        return f"{low:g} to {high:g}"
    return f"{low:.0f} to {high:.0f}"


def failure_cause(result: EpisodeResult) -> str:
    """Return the cause of an episode that did not succeed. An older record may have only an outcome, or neither."""
    if result["success"] is None:
        return "error"
    return result.get("cause") or result.get("outcome") or "missed"


def failure_stage(record: EpisodeRecord) -> str:
    """Return the stage at which an episode failed. An older record of a whole run, or a user's own, may have none."""
    suite = record.get("settings", {}).get("suite", "")
    return (
        record.get("stage")
        or STAGES_OF_SUITES.get(f"{suite}/{record['task']}")
        or STAGES_OF_SUITES.get(suite, "unknown")
    )


def _wilson_interval(mean: float, count: int) -> tuple[float, float]:
    """Return the 95% interval of a proportion that was seen to be `mean` in `count` trials."""
    centre = (count * mean + Z_95**2 / 2) / (count + Z_95**2)
    half_width = Z_95 * math.sqrt(count * mean * (1 - mean) + Z_95**2 / 4) / (count + Z_95**2)
    return centre - half_width, centre + half_width


def _means(figures: Sequence[Mapping[str, float]], weights: Sequence[int] | None = None) -> dict[str, float]:
    """Average each named figure over the episodes that have it. `figures` and `weights` have one entry an episode."""
    means = {}
    for name in dict.fromkeys(name for episode_figures in figures for name in episode_figures):
        indices = [index for index, episode_figures in enumerate(figures) if name in episode_figures]
        values = [figures[index][name] for index in indices]
        value_weights = None if weights is None else [weights[index] for index in indices]
        means[name] = round(fmean(values, value_weights), 2)
    return means


def _cost(usage: Mapping[str, int], prices: Prices | None) -> float | None:
    is_uncounted = usage["calls"] and not usage["input_tokens"]  # A server that counts no tokens is not free.
    if not prices or is_uncounted:
        return None
    input_price, output_price = prices
    return round((usage["input_tokens"] * input_price + usage["output_tokens"] * output_price) / _TOKENS_PER_PRICE, 6)
