"""The text that `premotor eval` prints."""

from collections.abc import Mapping, Sequence

from premotor.evals.records import EpisodeRecord, Score, Summary
from premotor.evals.summary import format_interval, measure_means

_MIN_NAME_WIDTH = 17
"""The least width of the first column, in characters."""
_GAP = "   "


def format_scores(scores: Mapping[str, Score], heading: str, measures: Sequence[str] = ()) -> str:
    """Lay out scores as a table.

    Args:
        scores: The name and the score of each row.
        heading: The heading of the column of names.
        measures: The suite's measures whose means get a column each.
    """
    width = max(_MIN_NAME_WIDTH, *(len(name) + 1 for name in scores))
    lines = [_GAP.join([f"{heading:<{width}}episodes", "score", "95% interval", "errors", *measures])]
    for name, score in scores.items():
        is_scored = score["episodes"] > score["errors"]
        value, interval = (f"{score['score']:.1f}", format_interval(score)) if is_scored else ("-", "-")
        line = f"{name:<{width}}{score['episodes']:>8}{value:>8}{interval:>15}{score['errors']:>9}"
        means = measure_means(score)
        for measure in measures:
            line += str(means.get(measure, "-")).rjust(len(_GAP + measure))
        lines.append(line)
    return "\n".join(lines)


def format_summary(summary: Summary) -> str:
    """Lay out one run: a row for each task and one for all, the failures' stages, and the model's usage."""
    table = format_scores({**summary["by_task"], "all": summary}, "task", list(measure_means(summary)))
    stages = ", ".join(f"{stage} {count}" for stage, count in summary["stages"].items())
    usage = _format_usage(summary) if summary["usage"]["calls"] else ""
    return "\n".join(filter(None, [table, stages and f"failures by stage: {stages}", usage]))


def format_failure(record: EpisodeRecord) -> str:
    """Say in one line which episode failed and why. Control characters and all that is not ASCII are escaped."""
    detail = ascii("; ".join(record.get("problems", ())) or record.get("message") or record.get("request", ""))[1:-1]
    return f"{record['task']} {record['index']}: {record['cause']}. {detail}".rstrip()


def _format_usage(summary: Summary) -> str:
    usage, cost = summary["usage"], summary["cost"]
    if not usage["input_tokens"]:
        return f"{usage['calls']:,} calls, and no count of their tokens"
    text = f"{usage['calls']:,} calls, {usage['input_tokens']:,} tokens in and {usage['output_tokens']:,} out"
    return text if cost is None else f"{text}, which cost {cost:.4g}"
