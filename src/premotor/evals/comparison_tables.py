"""Finds logged evaluations, and sets them side by side with the papers' figures, as tables of text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from statistics import fmean

import yaml

from premotor.core.errors import InputError
from premotor.core.plugins import display_name
from premotor.evals import log
from premotor.evals.failure_stages import Stage
from premotor.evals.pairing import PairedDifference, pair_episodes
from premotor.evals.records import EpisodeRecord, LogSettings, Score, Summary
from premotor.evals.suites import name_suite
from premotor.evals.summary import Prices, failure_cause, failure_stage, format_interval, measure_means, summarize
from premotor.session.options import BASELINE_POLICIES

Table = list[list[str]]
"""Rows of cells. The first row is the heading."""
PaperRow = dict[str, float | str]
"""A paper's figures for one method: the percentage for each task, and for `all`. The logic suite has words."""

_DEFAULT_SETTINGS = {
    "ablation": "full",
    "detector": "default",
    "generator": "none",
    "seed": 0,
    "size": 5,
}
"""A run's label leaves out a setting that has its default value."""
_UNLABELLED_SETTINGS = ("suite", "model", "policy", *log.DERIVED_SETTINGS)
"""A run's label never lists these among its options."""
_DEFAULT_METHODS = ("multitalk", "plan-diffuser")
_SCENE_SETTINGS = ("seed", "objects", "size", "arm", "suite_digest")
"""Two runs of a suite have the same scenes if they agree in these."""


@dataclass(frozen=True, eq=False)
class Run:
    """One logged evaluation.

    Attributes:
        folder: Where its log is.
        settings: What it was made with.
        records: Its episodes. A skipped run has none.
        skipped: The reason why it was skipped, or empty if it was made.
    """

    folder: Path
    settings: LogSettings
    records: list[EpisodeRecord]
    skipped: str = ""

    @property
    def model(self) -> str:
        """The model's name, as `--model` takes it."""
        return self.settings.get("model", "embedded")

    @property
    def label(self) -> str:
        """The model, and each option that differs from its default, as in "embedded, planner, seed 3"."""
        method = self.settings.get("method")
        parts = [] if method in BASELINE_POLICIES else [self.model]  # They call no chat model.
        for key, value in self.settings.items():
            if key in _UNLABELLED_SETTINGS or value in (None, _DEFAULT_SETTINGS.get(key)):
                continue
            if key == "method" and method in _DEFAULT_METHODS and self.settings["suite"] != "logic":
                continue
            if key in ("ablation", "method"):
                parts.append(display_name(str(value)))
            else:
                parts.append(f"{key.removeprefix('max_')} {Path(str(value)).name}")
        return ", ".join(parts)

    @property
    def tasks(self) -> list[str]:
        """The tasks that have episodes: in numerical order if they are numbered, and otherwise as first logged."""
        names = list(dict.fromkeys(record["task"] for record in self.records))
        if all(name[-1:].isdigit() for name in names):
            names.sort(key=lambda name: (len(name), name))
        return names

    def summary(self, prices: Prices | None = None) -> Summary:
        """Sum up the run's episodes."""
        return summarize(self.records, self.tasks, prices)


def find_runs(folders: Sequence[Path]) -> list[Run]:
    """Read every log and every note of a skipped run, in the folders and below them.

    A log's own path stands for its folder. If a folder has both a log and a note, the log counts.

    Raises:
        InputError: If a folder holds neither, if a file cannot be read, or if no log has an episode.
    """
    runs: dict[Path, Run] = {}
    for path in folders:
        folder = path.parent if path.name == log.LOG_FILE and path.is_file() else path
        log_files = sorted(folder.rglob(log.LOG_FILE))
        note_files = sorted(folder.rglob(log.SKIPPED_FILE))
        if not log_files and not note_files:
            raise InputError(f"{folder} holds no {log.LOG_FILE}; premotor eval --out writes one")
        for file in log_files:
            if records := log.read_log(file):
                runs[file.parent.resolve()] = Run(file.parent, log.settings_of(records[0]), records)
        for file in note_files:
            note = log.read_skipped_note(file)
            runs.setdefault(file.parent.resolve(), Run(file.parent, note["settings"], [], note["reason"]))
    if not runs:
        raise InputError(f"{folders[0]} has no episode yet")
    return list(runs.values())


def group_by_suite(runs: Sequence[Run]) -> dict[str, list[Run]]:
    """Group runs by their suite. The papers' suites come first, and within a suite the skipped runs come last."""
    groups: dict[str, list[Run]] = {name: [] for name in paper_results()}
    for run in runs:
        groups.setdefault(name_suite(run.settings["suite"]), []).append(run)
    return {name: sorted(group, key=lambda run: bool(run.skipped)) for name, group in groups.items() if group}


@cache
def paper_results() -> dict[str, dict[str, PaperRow]]:
    """Return the figures that are quoted from the papers, by suite and then by method."""
    return dict(yaml.safe_load(files(__package__).joinpath("papers.yaml").read_text(encoding="utf-8")))


def score_table(suite: str, runs: Sequence[Run]) -> Table:
    """Tabulate a suite's scores, with a column for each task and a row for each run and each method of the paper."""
    tasks = list(dict.fromkeys(task for run in runs for task in run.tasks))
    if tasks == [suite]:  # The column of a suite's only task would repeat "All".
        tasks = []
    rows = [["Run", *tasks, "All", "Episodes", "Errors"]]
    rows += [_score_row(suite, run, tasks) for run in runs]
    for method, figures in paper_results().get(suite, {}).items():
        has_all_tasks = set(figures) <= {*tasks, "all"}  # If not, the paper's total cannot be compared.
        total = str(figures.get("all", "")) if has_all_tasks else ""
        cells = [str(figures.get(task, "")) for task in tasks]
        rows.append([f"Quoted from the paper: {method}", *cells, total, "", ""])
    return rows


def cost_table(runs: Sequence[Run], prices: Prices | None) -> Table:
    """Tabulate each run's mean time, calls, tokens, cost and measures for an episode.

    With several runs, a last column compares each with the first, episode by episode, if they had the same scenes.
    """
    logged_runs = [run for run in runs if run.records]
    records = [record for run in logged_runs for record in run.records]
    measures = list(dict.fromkeys(name for record in records for name in record.get("measures", {})))
    heading = ["Run", "Seconds", "Calls", "Tokens"]
    if prices:
        heading.append("Cost")
    heading += [name.replace("_", " ") for name in measures]
    rows = [_cost_row(run, prices, measures) for run in logged_runs]
    if len(logged_runs) > 1:
        heading.append("Against the first run")
        for row, run in zip(rows, logged_runs, strict=True):
            row.append(_compare_episodes(run, logged_runs[0]))
    return [heading, *rows]


def compare_runs(first: Run, run: Run) -> PairedDifference | None:
    """Pair the episodes of two runs of a suite. Return None if they are one run, or had different scenes."""
    if run is first or any(run.settings.get(key) != first.settings.get(key) for key in _SCENE_SETTINGS):
        return None
    return pair_episodes(first.records, run.records)


def difference_table(difference: PairedDifference) -> Table:
    """Tabulate the episodes in which only one of two runs succeeded, with why the other failed."""
    rows = [["Episode", "The second run", "Stage of the failure", "Cause", "Request"]]
    for verdict, failures in (
        ("lost", [new for _, new in difference.lost]),
        ("won", [old for old, _ in difference.won]),
    ):
        rows += [
            [f"{one['task']} {one['index']}", verdict, failure_stage(one), failure_cause(one), one.get("request", "")]
            for one in failures
        ]
    return rows


def stage_table(runs: Sequence[Run]) -> Table:
    """Tabulate each run's failures by the stage at which they went wrong."""
    counts = [run.summary()["stages"] for run in runs]
    stages = list(dict.fromkeys([*Stage, *(stage for count in counts for stage in count)]))
    rows = [
        [run.label, *(str(count.get(stage, 0)) for stage in stages)] for run, count in zip(runs, counts, strict=True)
    ]
    return [["Run", *map(str, stages)], *rows]


def safeguard_table(run: Run) -> Table:
    """Tabulate what each safeguard catches and costs in a run of the safeguards suite, and then all together."""
    rows = [
        ["Safeguard", "Bad plans caught", "By it alone", "Bad plans passed", "Good plans blocked", "Seconds", "Tokens"]
    ]
    if records := [record for record in run.records if "guards" in record]:
        safeguards = list(records[0]["guards"])
        rows += [_safeguard_row(records, [name]) for name in safeguards]
        rows.append(_safeguard_row(records, safeguards))
    return rows


def _score_row(suite: str, run: Run, tasks: Sequence[str]) -> list[str]:
    if run.skipped:
        return [run.label, *[""] * len(tasks), run.skipped, "", ""]
    summary = run.summary()
    cells = [_score_cell(suite, summary["by_task"].get(task)) for task in tasks]
    if summary["episodes"] == summary["errors"]:
        total = "no score"
    elif suite == "logic":
        total = f"{cells.count('yes')} of {len(run.tasks)}"
    else:
        total = f"{summary['score']:g} ({format_interval(summary)})"
    return [run.label, *cells, total, str(summary["episodes"]), str(summary["errors"])]


def _score_cell(suite: str, score: Score | None) -> str:
    if score is None or score["episodes"] == score["errors"]:
        return ""
    if suite == "logic":  # As in the paper, a method is capable of a task if any try succeeds.
        return "yes" if score["score"] else "no"
    return f"{score['score']:g}"


def _cost_row(run: Run, prices: Prices | None, measures: Sequence[str]) -> list[str]:
    summary = run.summary(prices)
    episodes, usage, cost = summary["episodes"], summary["usage"], summary["cost"]
    row = [
        run.label,
        f"{summary['wall_seconds'] / episodes:.1f}",
        f"{usage['calls'] / episodes:.1f}",
        f"{(usage['input_tokens'] + usage['output_tokens']) / episodes:.0f}",
    ]
    if prices:
        row.append("" if cost is None or run.model.startswith("embedded") else f"{cost / episodes:.3g}")
    means = measure_means(summary)
    return row + [str(means.get(name, "")) for name in measures]


def _compare_episodes(run: Run, first: Run) -> str:
    difference = compare_runs(first, run)
    return difference.describe() if difference else ""


def _safeguard_row(records: Sequence[EpisodeRecord], safeguards: Sequence[str]) -> list[str]:
    """Make the row of one safeguard, or of all three together."""
    bad_plans = [_objectors(record) for record in records if record["is_bad"]]
    good_plans = [_objectors(record) for record in records if not record["is_bad"]]
    caught = sum(not objectors.isdisjoint(safeguards) for objectors in bad_plans)
    blocked = sum(not objectors.isdisjoint(safeguards) for objectors in good_plans)
    seconds = fmean(sum(record["guards"][name]["seconds"] for name in safeguards) for record in records)
    tokens = fmean(sum(record["guards"][name]["tokens"] for name in safeguards) for record in records)
    is_single = len(safeguards) == 1
    return [
        safeguards[0] if is_single else "all three",
        f"{caught} of {len(bad_plans)}",
        str(bad_plans.count(set(safeguards))) if is_single else "",
        str(len(bad_plans) - caught),
        f"{blocked} of {len(good_plans)}",
        f"{seconds:.3f}",
        f"{tokens:.0f}",
    ]


def _objectors(record: EpisodeRecord) -> set[str]:
    return {name for name, verdict in record["guards"].items() if verdict["objection"]}
