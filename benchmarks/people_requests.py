"""How often the planner does what people's own requests ask, by the labels in `people_requests/`.

The requests are lines of `droid.txt`, `calvin.txt` and `huric.txt`, in a folder that is not part of Premotor. Each
label file credits their authors and says how its lines were drawn. The labels are model-labelled. This script joins
each line to its label, and runs it as a case of the `wording` suite, with no perception and no physics.

    python benchmarks/people_requests.py REQUESTS development [--model MODEL | --reference] [--out FOLDER]

A label file holds the labels by source and line number, counted from 1. A label has the keys of a case, which
`premotor.evals.suites.wording.cases` describes, without `say` and with `objects` in place of `table`. It adds:

- `kind`: the sort of request, by which the score is broken down.
- `otherwise`: further reasonable readings, each with its own `expect`, `answers`, `end`, `either` and `free`. A request
  that fails by its first reading is run again for each of these, and is right if any is met.
- The check `[OBJECT, shifted, DIRECTION]`: any clear move `left`, `right`, `forward` or `back`, in the robot's view.
- The check `[OBJECT, rotated, left or right]`: any clear turn on the spot, of less than half a circle.

The log quotes the requests, so it is subject to their licences.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

import yaml

from premotor.core.errors import InputError
from premotor.evals.log import LOG_FILE
from premotor.evals.records import EpisodeRecord
from premotor.evals.scorers.workcell_checks import Check
from premotor.evals.suite import JobOptions
from premotor.evals.suites.wording.case_files import run_case_file
from premotor.evals.suites.wording.cases import Case, Expectation, ObjectEntry
from premotor.evals.summary import format_interval, score_episodes

LABELS = Path(__file__).with_suffix("")
SPLITS = ("development", "test", "second_test")
LINE_COUNTS = {"droid": 833, "calvin": 423, "huric": 656}
"""The length of each file of requests to which the labels' line numbers refer."""

DIRECTIONS = {"left": (0, 1), "right": (0, -1), "forward": (1, 0), "back": (-1, 0)}
CLEAR_SHIFTS = ((0.01, 0.01), (0.03, 0.03), (0.07, 0.07), (0.15, 0.15))
"""A move is clearly in a direction if, for one of these pairs, it goes at least the first length that way and at most
the second sideways. The lengths are in metres."""
LONGEST_SHIFT = 1.0
CLEAR_TURNS = range(15, 180, 15)
"""In degrees. The check of each angle has a tolerance that reaches halfway to the next."""
COLUMNS = (
    "Requests",
    "Right",
    "% (95% Wilson)",
    "Wrong motions",
    "Wrong plans stopped",
    "Right plans objected to",
    "Errors",
)


class Reading(TypedDict, total=False):
    """One way to understand a request, and how it must then end."""

    expect: Expectation
    answers: list[str]
    end: list[Check]
    either: list[list[Check]]
    free: list[str]


class Label(Reading):
    """A request's table, with its first reading."""

    kind: str
    objects: dict[str, ObjectEntry]
    reference: list[str]
    otherwise: NotRequired[list[Reading]]


class Request(NamedTuple):
    """A line of a file of requests, and its label."""

    source: str
    line: int
    text: str
    label: Label

    @property
    def name(self) -> str:
        return f"{self.source}:{self.line}"


def read_requests(folder: Path, split: str) -> list[Request]:
    """Join a split's labels to the requests in a folder.

    Raises:
        InputError: If a file of requests cannot be read, or is not the one that was labelled.
    """
    labels: dict[str, dict[int, Label]] = yaml.safe_load((LABELS / f"{split}.yaml").read_text(encoding="utf-8"))
    requests = []
    for source, labels_by_line in labels.items():
        file = folder / f"{source}.txt"
        try:
            lines = file.read_text(encoding="utf-8").splitlines()
        except OSError as error:
            raise InputError(f"{file}: {error.strerror}") from error
        if len(lines) != LINE_COUNTS[source]:
            raise InputError(f"{file} has {len(lines)} lines; the labels are for a file of {LINE_COUNTS[source]}")
        requests += [Request(source, line, lines[line - 1], label) for line, label in labels_by_line.items()]
    return requests


def expand_check(check: Check, objects: Mapping[str, ObjectEntry]) -> list[Check]:
    """Return checks of the `wording` suite, of which any one meets a label's check."""
    match check:
        case [name, "rotated", side]:
            return [[name, "turned", degrees if side == "left" else -degrees, 360] for degrees in CLEAR_TURNS]
        case [name, "shifted", direction]:
            (x, y), (dx, dy) = objects[name]["at"], DIRECTIONS[direction]
            rectangles: list[Check] = []
            for least, sideways in CLEAR_SHIFTS:
                xs = (x + least * dx - sideways * dy, x + LONGEST_SHIFT * dx + sideways * dy)
                ys = (y + least * dy - sideways * dx, y + LONGEST_SHIFT * dy + sideways * dx)
                rectangles.append([name, "within", min(xs), min(ys), max(xs), max(ys)])
            return rectangles
    return [check]


def build_case(request: Request, reading: Reading) -> Case:
    """Make a case of the `wording` suite from one reading of a request."""
    objects = request.label["objects"]
    return Case(
        table={"objects": objects},
        say=request.text,
        source=request.name,
        reference=request.label["reference"],
        expect=reading.get("expect", "motion"),
        answers=reading.get("answers", []),
        free=reading.get("free", []),
        either=[
            list(expanded)
            for checks in reading.get("either") or [reading.get("end", [])]
            for expanded in product(*(expand_check(check, objects) for check in checks))
        ],
    )


def run_readings(
    readings: Sequence[tuple[Request, Reading]], options: JobOptions
) -> Iterator[tuple[Request, EpisodeRecord]]:
    """Run each request by the reading that it is paired with, and yield it with its record."""
    if not readings:
        return
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "cases.yaml"
        cases = [build_case(request, reading) for request, reading in readings]
        file.write_text(yaml.safe_dump({"cases": {"people": cases}}, sort_keys=False), encoding="utf-8")
        for (request, _), record in zip(readings, run_case_file(file, options), strict=True):
            yield request, {**record, "task": request.source, "index": request.line}


def run_requests(requests: Sequence[Request], options: JobOptions) -> list[EpisodeRecord]:
    """Return one record for each request: that of a reading which is met, or else of one with a wrong motion, if any.

    The reference plans are held to the first reading.
    """
    records = {request.name: record for request, record in run_readings([(r, r.label) for r in requests], options)}
    if options.get("method") != "reference":
        failed = [request for request in requests if not records[request.name]["success"]]
        further = [(request, reading) for request in failed for reading in request.label.get("otherwise", [])]
        for request, record in run_readings(further, options):
            records[request.name] = max(records[request.name], record, key=_precedence)
    return list(records.values())


def _precedence(record: EpisodeRecord) -> tuple[bool, bool]:
    return bool(record["success"]), bool(record.get("wrong_motion"))


def format_objections(records: Sequence[EpisodeRecord], to_right_plans: bool) -> str:
    """Say to how many of the right, or of the wrong, first plans the analyzer objected."""
    judged = [record for record in records if record.get("first_plan_right") is to_right_plans]
    return f"{sum(bool(record.get('analyzer_objected')) for record in judged)} of {len(judged)}"


def format_row(name: str, records: Sequence[EpisodeRecord]) -> str:
    """Write the figures of some episodes as a row of a Markdown table."""
    score = score_episodes(records)
    right = sum(bool(record["success"]) for record in records)
    cells = (
        name,
        f"{right} of {score['episodes'] - score['errors']}",
        f"{score['score']:.1f} ({format_interval(score)})",
        str(sum(bool(record.get("wrong_motion")) for record in records)),
        format_objections(records, to_right_plans=False),
        format_objections(records, to_right_plans=True),
        str(score["errors"]),
    )
    return f"| {' | '.join(cells)} |"


def print_report(requests: Sequence[Request], records: Sequence[EpisodeRecord]) -> None:
    """Print the figures of all the requests, of each source and of each kind."""
    groups = {"all": list(records)}
    for names in ([request.source for request in requests], [request.label["kind"] for request in requests]):
        for name, record in zip(names, records, strict=True):
            groups.setdefault(name, []).append(record)
    print(f"| {' | '.join(COLUMNS)} |")
    print("|---" * len(COLUMNS) + "|")
    for name, group in groups.items():
        print(format_row(name, group))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("requests", type=Path, help="the folder with droid.txt, calvin.txt and huric.txt")
    parser.add_argument("split", choices=SPLITS, help="the tests are held out: do not tune on them")
    planner = parser.add_mutually_exclusive_group()
    planner.add_argument("--model", default="embedded", help="as `premotor eval` takes it (default: %(default)s)")
    planner.add_argument("--reference", action="store_true", help="check the labels: run their plans, and no model")
    parser.add_argument("--out", type=Path, metavar="FOLDER", help=f"write the episodes to {LOG_FILE} there")
    args = parser.parse_args()

    options = JobOptions(method="reference") if args.reference else JobOptions(model=args.model)
    try:
        requests = read_requests(args.requests, args.split)
        if args.out:
            args.out.mkdir(parents=True, exist_ok=True)
        records = run_requests(requests, options)
        print_report(requests, records)
        if args.out:
            (args.out / LOG_FILE).write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    except (InputError, OSError) as error:
        sys.exit(str(error))
    if args.reference and (failed := [f"{r['task']}:{r['index']}" for r in records if not r["success"]]):
        sys.exit(f"these reference plans do not meet their labels: {', '.join(failed)}")


if __name__ == "__main__":
    main()
