"""Evaluations side by side with the papers' figures, as tables of text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

from premotor.core.errors import InputError
from premotor.evals import log
from premotor.evals.suite import Record
from premotor.evals.summary import Prices, interval, summary

SKIPPED = "skipped.json"
"""In the place of a log, for a run that the model was never trained for."""

_USUAL = {"ablation": "full", "detector": "default", "generator": "diffusion", "seed": 0, "size": 5}
_UNSAID = ("suite", "model", "weights", "analyzer", "simulator", "style", "feedback", "policy", *log.PART_WEIGHTS)

Table = list[list[str]]
"""Its first row is the heading."""


@dataclass(frozen=True, eq=False)
class Run:
    folder: Path
    settings: dict[str, Any]
    records: list[Record]
    skipped: str = ""

    @property
    def label(self) -> str:
        """The model, and whatever else is not as usual."""
        said = {k: v for k, v in self.settings.items() if k not in _UNSAID and v not in (None, _USUAL.get(k))}
        if said.get("method") in ("multitalk", "plan-diffuser") and self.settings["suite"] != "logic":
            del said["method"]
        words = [
            str(v) if k in ("ablation", "method") else f"{k.removeprefix('max_')} {Path(str(v)).name}"
            for k, v in said.items()
        ]
        model = [] if said.get("method") == "transporter" else [str(self.settings.get("model", "embedded"))]
        return ", ".join([*model, *words])

    @property
    def tasks(self) -> list[str]:
        names = dict.fromkeys(str(record["task"]) for record in self.records)
        return (
            sorted(names, key=lambda name: (len(name), name)) if all(n[-1:].isdigit() for n in names) else list(names)
        )

    def summary(self, prices: Prices | None = None) -> Record:
        return summary(self.records, self.tasks, prices)


def find_runs(folders: Sequence[Path]) -> list[Run]:
    """In each folder, and in those below it."""
    runs: dict[Path, Run] = {}
    for folder in folders:
        folder = folder.parent if folder.name == log.NAME and folder.is_file() else folder
        if not (found := [file for name in (log.NAME, SKIPPED) for file in sorted(folder.rglob(name))]):
            raise InputError(f"{folder} holds no {log.NAME}; premotor eval --out writes one")
        for file in found:
            if file.name == SKIPPED:
                note = _note(file)
                runs.setdefault(file.parent.resolve(), Run(file.parent, note["settings"], [], note["reason"]))
            elif records := log.read_log(file):
                runs[file.parent.resolve()] = Run(file.parent, log.settings_of(records[0]), records)
    if not runs:
        raise InputError(f"{folders[0]} has no episode yet")
    return list(runs.values())


def _note(file: Path) -> dict[str, Any]:
    note = log.parsed(file.read_bytes())
    if note.get("format") != log.FORMAT or not {"settings", "reason"} <= set(note):
        raise InputError(f"{file} is not a note of format {log.FORMAT}; delete it, and run eval all again")
    return note


def by_suite(runs: Sequence[Run]) -> dict[str, list[Run]]:
    """The papers' suites come first."""
    names = [*quoted(), *(run.settings["suite"] for run in runs)]
    groups = {name: [run for run in runs if run.settings["suite"] == name] for name in names}
    return {name: sorted(group, key=lambda run: bool(run.skipped)) for name, group in groups.items() if group}


@cache
def quoted() -> dict[str, dict[str, dict[str, Any]]]:
    return dict(yaml.safe_load(files(__package__).joinpath("papers.yaml").read_text(encoding="utf-8")))


def scores(suite: str, runs: Sequence[Run]) -> Table:
    """A row for each run and for each of the paper's, and a column for each task."""
    tasks = list(dict.fromkeys(task for run in runs for task in run.tasks))
    tasks = tasks * (tasks != [suite])
    rows = [["Run", *tasks, "All", "Episodes", "Errors"]]
    for run in runs:
        if run.skipped:
            rows.append([run.label, *[""] * len(tasks), run.skipped, "", ""])
            continue
        found = run.summary()
        cells = [_cell(suite, found["by_task"].get(task)) for task in tasks]
        whole = f"{found['score']:g} ({interval(found)})"
        whole = f"{cells.count('yes')} of {len(run.tasks)}" if suite == "logic" else whole
        scored = found["episodes"] > found["errors"]
        rows.append([run.label, *cells, whole if scored else "no score", str(found["episodes"]), str(found["errors"])])
    for name, figures in quoted().get(suite, {}).items():
        whole = str(figures.get("all", "")) * (set(figures) <= {*tasks, "all"})  # Or else it is of other tasks.
        rows.append([f"Quoted from the paper: {name}", *(str(figures.get(task, "")) for task in tasks), whole, "", ""])
    return rows


def _cell(suite: str, found: Record | None) -> str:
    if not found or found["episodes"] == found["errors"]:
        return ""
    return ("yes" if found["score"] else "no") if suite == "logic" else f"{found['score']:g}"


def costs(runs: Sequence[Run], prices: Prices | None) -> Table:
    """Means for an episode; and against the first run, the episodes on the same scenes that went otherwise."""
    scored = [run for run in runs if run.records]
    names = list(dict.fromkeys(name for run in scored for r in run.records for name in r.get("measures", ())))
    rows = [["Run", "Seconds", "Calls", "Tokens", *["Cost"] * bool(prices), *(n.replace("_", " ") for n in names)]]
    rows[0] += ["Against the first run"] * (len(scored) > 1)
    for run in scored:
        found, count = run.summary(prices), len(run.records)
        calls, *tokens = found["usage"].values()
        row = [run.label, f"{found['wall_seconds'] / count:.1f}", f"{calls / count:.1f}", f"{sum(tokens) / count:.0f}"]
        priced = found["cost"] is not None and not str(run.settings.get("model", "embedded")).startswith("embedded")
        row += [f"{found['cost'] / count:.3g}" if priced else ""] if prices else []
        rows.append(
            [*row, *(str(found.get(name, "")) for name in names), *[_paired(run, scored[0])] * (len(scored) > 1)]
        )
    return rows


def _paired(run: Run, first: Run) -> str:
    if run is first or any(run.settings.get(key) != first.settings.get(key) for key in ("seed", "objects", "size")):
        return ""
    theirs = {(record["task"], record["index"]): record["success"] for record in first.records}
    pairs = [(record["success"], theirs.get((record["task"], record["index"]))) for record in run.records]
    shared = sum(None not in pair for pair in pairs)
    return f"won {pairs.count((True, False))} and lost {pairs.count((False, True))} of {shared}"


def safeguards(run: Run) -> Table:
    judged = [record for record in run.records if "guards" in record]
    rows = [
        ["Safeguard", "Bad plans caught", "By it alone", "Bad plans passed", "Good plans blocked", "Seconds", "Tokens"]
    ]
    for names in (*([name] for name in judged[0]["guards"]), list(judged[0]["guards"])) if judged else ():
        objecting = [({n for n, each in r["guards"].items() if each["objection"]}, r["is_bad"]) for r in judged]
        bad, good = ([who for who, is_bad in objecting if is_bad == wanted] for wanted in (True, False))
        caught, blocked = (sum(bool(who & set(names)) for who in group) for group in (bad, good))
        seconds, tokens = (
            fmean(sum(r["guards"][n][key] for n in names) for r in judged) for key in ("seconds", "tokens")
        )
        name, alone = ("all three", "") if names[1:] else (names[0], str(bad.count(set(names))))
        counts = f"{caught} of {len(bad)}", alone, str(len(bad) - caught), f"{blocked} of {len(good)}"
        rows.append([name, *counts, f"{seconds:.3f}", f"{tokens:.0f}"])
    return rows
