"""Sums up episodes: the score with its interval, each measure's mean, tokens, cost and the causes of failure."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from premotor.evals.suite import Record

Prices = tuple[float, float]
"""Of a million tokens in, and of a million out."""


def summary(records: Sequence[Record], tasks: Sequence[str], prices: Prices | None = None) -> Record:
    usage = {
        key: sum(r.get("usage", {}).get(key, 0) for r in records) for key in ("calls", "input_tokens", "output_tokens")
    }
    cost = prices and round((usage["input_tokens"] * prices[0] + usage["output_tokens"] * prices[1]) / 1e6, 6)
    if usage["calls"] and not usage["input_tokens"]:  # The server counted none, which does not make them free.
        cost = None
    return {
        **score(records),
        "by_task": {task: score([record for record in records if record["task"] == task]) for task in tasks},
        "causes": dict(Counter(cause_of(record) for record in records if not record["success"]).most_common()),
        "usage": usage,
        "cost": cost,
        "wall_seconds": round(sum(record.get("wall_seconds", 0) for record in records), 1),
    }


def interval(found: Record) -> str:
    """In whole numbers, unless they would be the same one."""
    low, high = found["ci95"]
    return f"{low:g} to {high:g}" if round(low) == round(high) else f"{low:.0f} to {high:.0f}"


def cause_of(record: Record) -> str:
    return "error" if record["success"] is None else str(record.get("cause") or record.get("outcome") or "missed")


def score(records: Sequence[Record]) -> Record:
    """The mean share from 0 to 100, with Wilson's interval, which is on the wide side for partial shares."""
    scored = [record for record in records if record["success"] is not None]
    count, z = sum(map(_weight, scored)), 1.959964
    mean = math.fsum(_weight(r) * float(r["share" if "share" in r else "success"]) for r in scored) / max(count, 1)
    middle = (count * mean + z**2 / 2) / (count + z**2)
    half = z * math.sqrt(count * mean * (1 - mean) + z**2 / 4) / (count + z**2)
    return {
        "episodes": len(records),
        "score": round(100 * mean, 1),
        "ci95": [abs(round(100 * bound, 1)) for bound in (middle - half, middle + half)],
        "errors": len(records) - len(scored),
        **_means(scored, "measures", weighted=False),
        **_means(scored, "rates", weighted=True),
    }


def _weight(record: Record) -> int:
    return int(record.get("weight", 1))


def _means(records: Sequence[Record], field: str, weighted: bool) -> dict[str, float]:
    means = {}
    for name in dict.fromkeys(name for record in records for name in record.get(field, ())):
        having = [record for record in records if name in record.get(field, ())]
        weights = list(map(_weight, having)) if weighted else None
        means[name] = round(fmean([record[field][name] for record in having], weights), 2)
    return means
