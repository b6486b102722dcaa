"""Scores a planner on a file of `wording` cases, by default the development set.

python benchmarks/wording.py --model embedded:FOLDER --out runs/dev.jsonl
python benchmarks/wording.py my_cases.yaml --method reference --failures
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from premotor.core.errors import InputError
from premotor.evals.records import EpisodeRecord
from premotor.evals.suite import JobOptions
from premotor.evals.suites.wording.case_files import NO_ANALYZER, run_case_file
from premotor.evals.suites.wording.suite import METHODS, WordingResult
from premotor.evals.summary import format_interval, summarize

DEVELOPMENT_CASES = Path(__file__).parents[1] / "tests/evals/wording_dev.yaml"


def main() -> None:
    """Run the cases, and print the scores."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=DEVELOPMENT_CASES)
    parser.add_argument("--model", help="as for `premotor eval`; default: the embedded model")
    parser.add_argument("--base-url", help="the address of an OpenAI-compatible server")
    parser.add_argument("--ablation", choices=[NO_ANALYZER], help="leave the analyzer out")
    parser.add_argument("--method", choices=METHODS, help="reference replays each case's own replies")
    parser.add_argument("--task", action="append", default=[], help="only this task; can be repeated")
    parser.add_argument("--out", type=Path, help="write each episode's record to this file, as a line of JSON")
    parser.add_argument("--failures", action="store_true", help="print each failure, with its request")
    args = parser.parse_args()
    options = {name: value for name in ("model", "base_url", "ablation", "method") if (value := getattr(args, name))}

    if args.out:
        args.out.parent.mkdir(parents=True, exist_ok=True)
        args.out.write_text("")
    records = []
    for record in run_case_file(args.file, cast(JobOptions, options), args.task):
        records.append(record)
        if args.out:
            with args.out.open("a") as stream:
                stream.write(json.dumps(record) + "\n")
        if args.failures and not record["success"]:
            print_failure(record)
    print_summary(records)


def print_failure(record: EpisodeRecord) -> None:
    """Print a failed episode's request, the replies to it, and what was wrong."""
    print(f"{record['task']} {record['index']} [{record['cause']}]: {record.get('request', record['message'])}")
    for turn in record.get("dialogue", [])[1:]:
        if turn["source"] != "perceptor":
            print(f"    {turn['source']}: {turn['text']}")
    print(f"    problems: {'; '.join(cast(WordingResult, record).get('problems', []))}", flush=True)


def print_summary(records: Sequence[EpisodeRecord]) -> None:
    """Print each task's score, the whole score, and the counts of wrong motions and of the analyzer's objections."""
    summary = summarize(records, list(dict.fromkeys(record["task"] for record in records)))
    for task, score in summary["by_task"].items():
        print(f"{task:16} {score['score']:5.1f}% of {score['episodes']}")
    results = [cast(WordingResult, record) for record in records if record["success"] is not None]
    right = sum(bool(result["success"]) for result in results)
    print(f"right: {right} of {len(results)}, {summary['score']}% ({format_interval(summary)})")
    print(f"wrong motions: {sum(result['wrong_motion'] for result in results)}")
    for label, is_right in (("right plans objected to", True), ("wrong plans stopped", False)):
        if judged := [result["analyzer_objected"] for result in results if result.get("first_plan_right") is is_right]:
            print(f"{label}: {sum(judged)} of {len(judged)}")
    print(f"causes: {summary['causes']}; errors: {summary['errors']}; {summary['wall_seconds']} s")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(f"error: {error}")
