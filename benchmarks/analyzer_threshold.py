"""How often the embedded analyzer objects to right and to wrong plans of the development sets, at each threshold.

    python benchmarks/analyzer_threshold.py [--people REQUESTS] [--planner] [--adapter FOLDER] [--errors]

The right plans are the reference plans of `tests/evals/wording_dev.yaml`, and with `--people` those of the development
split of `people_requests.py`. `tests/evals/analyzer_dev.yaml` adds pairs of a right plan and a planted wrong one.
With `--planner`, the embedded planner's own first plans on those sets are judged too.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from string import Template
from typing import NamedTuple

import people_requests
import yaml
from langchain_core.language_models import BaseChatModel, GenericFakeChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from premotor.evals.suite import Episode
from premotor.evals.suites import analyzer
from premotor.evals.suites.wording.cases import CaseFile, read_case_file, table_of
from premotor.evals.suites.wording.staging import stage_table
from premotor.evals.suites.wording.suite import build_suite_from
from premotor.graphs.settings import Settings
from premotor.llm.analyzer import ADAPTER
from premotor.llm.analyzer.model import MAX_DOUBT, EmbeddedAnalyzer
from premotor.llm.client import Client
from premotor.llm.factory import create_chat_model
from premotor.prompts.embedded_analyzer import write_prompt
from premotor.tools.account.record import to_text

DEVELOPMENT = Path(__file__).parents[1] / "tests/evals"
THRESHOLDS = (0.5, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.98)


class Sample(NamedTuple):
    """The analyzer's prompt for a plan of some set, and whether that plan is right."""

    source: str
    prompt: str
    is_right: bool


class _Recorder(EmbeddedAnalyzer):
    """Accepts every plan, and keeps the latest prompt."""

    latest: str = ""

    def _generate(self, messages: list[BaseMessage], *_: object, **__: object) -> ChatResult:  # type: ignore[override]
        self.latest = messages[0].text
        return ChatResult(generations=[ChatGeneration(message=AIMessage("accept"))])


def stage_pairs() -> Iterator[Sample]:
    """Rehearse the right and the wrong plan of each of the analyzer's own development cases."""
    for index, case in enumerate(yaml.safe_load((DEVELOPMENT / "analyzer_dev.yaml").read_bytes())):
        for choice in ("right", "wrong"):
            staged = analyzer.stage(case, choice, Random(index))
            yield Sample("planted", write_prompt(staged.dialogue, staged.account), choice == "right")


def run_cases(source: str, content: CaseFile, planner: BaseChatModel | None = None) -> Iterator[Sample]:
    """Run cases of the `wording` suite with a planner, or else with their reference plans."""
    suite = build_suite_from(content, source, {})
    for task, cases in content["cases"].items():
        for index, case in enumerate(cases):
            ids = stage_table(table_of(case, content))[1]
            replies = [Template(reply).safe_substitute(ids) for reply in case.get("reference", [])]
            client, recorder = Client(planner or GenericFakeChatModel(messages=iter(replies))), _Recorder()
            client.set_analyzer(Client(recorder))
            result = suite.pipeline(Episode(task, index, Random(0), client, Settings()))
            if "first_plan_right" in result:
                yield Sample(source, recorder.latest, bool(result.get("first_plan_right")))


def read_people(folder: Path) -> CaseFile:
    """Make cases of the people's development requests, each by its first reading."""
    requests = people_requests.read_requests(folder, "development")
    return {"cases": {"people": [people_requests.build_case(request, request.label) for request in requests]}}


def print_report(samples: list[Sample], adapter: Path, with_errors: bool) -> None:
    """Print the objections in each set at each threshold, and perhaps each error at the shipped one."""
    model = EmbeddedAnalyzer(adapter=adapter)
    doubts: dict[str, list[float]] = defaultdict(list)
    for sample in samples:
        doubt, kind = model.invoke([HumanMessage(sample.prompt)]).response_metadata["doubt"], ("wrong", "right")
        doubts[f"{sample.source}, {kind[sample.is_right]}"].append(doubt)
        if with_errors and (doubt > MAX_DOUBT) == sample.is_right:
            case = json.loads(sample.prompt)
            print(
                f"{kind[sample.is_right]} {doubt:.2f} {case['earlier']} {case['turns']}\n    {to_text(case['account'])}"
            )
    print(f"| Plans | Number | {' | '.join(map(str, THRESHOLDS))} |\n{'|---' * (len(THRESHOLDS) + 2)}|")
    for name, values in sorted(doubts.items()):
        counts = (str(sum(value > threshold for value in values)) for threshold in THRESHOLDS)
        print(f"| {name} | {len(values)} | {' | '.join(counts)} |")


def main() -> None:
    """Collect the plans, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--people", type=Path, metavar="REQUESTS", help="the folder of people's requests")
    parser.add_argument(
        "--planner", nargs="?", const="embedded", metavar="MODEL", help="judge this planner's plans too"
    )
    parser.add_argument("--adapter", type=Path, default=ADAPTER, help="the folder of the analyzer's weights")
    parser.add_argument("--errors", action="store_true", help="print each false objection and each miss")
    args = parser.parse_args()

    sets = {"wording": read_case_file(DEVELOPMENT / "wording_dev.yaml")}
    if args.people:
        sets["people"] = read_people(args.people)
    samples = list(stage_pairs())
    for name, content in sets.items():
        samples += run_cases(f"{name}, reference", content)
        if args.planner:
            samples += run_cases(f"{name}, planner", content, create_chat_model(args.planner))
    print_report(samples, args.adapter, args.errors)


if __name__ == "__main__":
    main()
