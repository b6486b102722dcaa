"""The labels of `benchmarks/people_requests.py`, against the files of requests, which are not part of Premotor."""

import re
import runpy
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
REQUESTS = ROOT.parent / "shared" / "requests"
CAPPED_KINDS = ("other_skill", "no_table_task")


@pytest.mark.skipif(not REQUESTS.is_dir(), reason="people's requests are not distributed; expected ../shared/requests")
def test_the_splits_are_disjoint_and_a_reference_plan_of_each_kind_passes() -> None:
    script = runpy.run_path(str(ROOT / "benchmarks" / "people_requests.py"))
    development, test = (script["read_requests"](REQUESTS, split) for split in ("development", "test"))

    for requests, parity, counts in ((development, 0, (78, 26, 26)), (test, 1, (90, 30, 30))):
        assert tuple(Counter(request.source for request in requests).values()) == counts
        assert {request.line % 2 for request in requests} == {parity}
        assert sum(request.label["kind"] in CAPPED_KINDS for request in requests) <= len(requests) / 4
    distinct = len({tuple(re.findall(r"\w+", request.text.lower())) for request in development + test})
    assert distinct == 280

    one_of_each_kind = list({request.label["kind"]: request for request in development}.values())
    records = script["run_requests"](one_of_each_kind, {"method": "reference"})
    assert [record["problems"] for record in records] == [[]] * len(one_of_each_kind)
