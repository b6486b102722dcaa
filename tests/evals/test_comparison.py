"""Comparing logged runs, and replaying their episodes."""

import json
from pathlib import Path

from markupsafe import escape
from playwright.sync_api import sync_playwright
from support import Scripted, chromium

from premotor.cli.commands import evaluate_all
from premotor.cli.main import main
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.log import Log
from premotor.llm.client import Client

HOSTILE = "<script>document.title = 'ran'</script> | $x^$"


def write_old_log(folder, *changes, **settings):
    """Write a log in the oldest form, which has no `settings`, with one episode for each of the changes."""
    Path(folder).mkdir(parents=True)
    common = {"format": 1, "suite": "multitalk", "task": "T1", "seed": 0, "model": "embedded", "success": True}
    lines = [json.dumps({**common, **settings, "index": index, **change}) for index, change in enumerate(changes)]
    Path(folder, "episodes.jsonl").write_text("\n".join(lines) + "\n")


def test_runs_stand_beside_the_papers_and_a_failure_links_to_its_dialogue():
    failure = {"success": False, "outcome": "declined", "dialogue": [{"source": "planner", "text": HOSTILE}]}
    write_old_log("runs/a", {}, {}, {}, {})
    write_old_log("runs/b", {}, failure, {"success": None, "outcome": "error"}, {}, model=HOSTILE)
    assert main(["report", "runs", "--out", "out"]) == 0
    tables = Path("out/tables.md").read_text()
    assert "| embedded | 100 | 100 (51 to 100) | 4 | 0 |" in tables
    assert r"\| $x^$ | 66.7 | 66.7 (21 to 94) | 4 | 1 |" in tables
    assert "| won 0 and lost 1 of 3: -33.3 points (" in tables
    assert "| Quoted from the paper: MultiTalk, GPT-4o | 80 |  |" in tables
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.goto(Path("out/report.html").resolve().as_uri())
        page.get_by_role("link", name="T1 1").click()
        assert HOSTILE in page.locator(".episode:visible").inner_text()
        assert page.title() == "Premotor: evaluations"
        assert page.locator("img").evaluate("image => image.naturalWidth") > 500
    assert main(["eval", "multitalk", "--out", "runs/a"]) == 2
    assert main(["replay", "runs/b", "T1", "1"]) == 0


def test_a_long_run_keeps_an_interval_and_links_to_failures_of_each_task():
    write_old_log("runs/a", *[{}] * 900)
    write_old_log("runs/b", *({"task": task, "index": n, "success": False} for task in ("T1", "T2") for n in range(50)))
    assert main(["report", "runs", "--out", "out"]) == 0
    assert "100 (99.6 to 100)" in Path("out/tables.md").read_text()
    page = Path("out/report.html").read_text()
    assert ">T1 0</a>" in page and ">T2 0</a>" in page


def test_an_episode_replays_with_no_model(monkeypatch):
    assert main(["eval", "multitalk", "--task", "T1", "--episodes", "1", "--seed", "7", "--out", "out"]) == 0
    monkeypatch.setattr("premotor.llm.embedded.EmbeddedModel._generate", None)
    assert main(["replay", "out", "T1", "0"]) == 0
    page = Path("out/replay-T1-0.html").read_text()
    assert "Give me the" in page and 'id="clip"' in page and "step 1, grasp" in page
    assert main(["replay", "out", "T1", "5"]) == 2


def test_a_replay_shows_the_scorers_verdict_over_a_run_that_ended_well():
    """Scripted: the planner moves one object where two were to be swapped."""
    model = Scripted(replies=["put(leftmost(all), other_side)", "accept"])
    job = Job("multitalk", {"model": "scripted:"})
    record = EpisodeRunner(job, client=Client(model)).run("T6", 0)
    Path("out").mkdir()
    Log(Path("out"), job.log_settings(job.build())).add("T6", 0, record)
    assert (record["outcome"], record["success"], main(["replay", "out", "t6", "0"])) == ("done", False, 0)
    page = Path("out/replay-T6-0.html").read_text()
    assert 'bad">missed<' in page and "wrong result" in page and escape(record["wanted"]) in page
    assert record["wanted"]


def test_all_marks_what_the_embedded_model_was_never_trained_for(monkeypatch):
    jobs = evaluate_all._paper_jobs
    cheap = ("grid-raw", "safeguards", "logic-progprompt", "bowls-unseen-memory", "grid-chain-of-thought")
    monkeypatch.setattr(evaluate_all, "_paper_jobs", lambda job: [pair for pair in jobs(job) if pair[0] in cheap])
    assert main(["eval", "all", "--episodes", "1", "--out", "out"]) == 0
    tables = Path("out/tables.md").read_text()
    assert tables.count("needs a general chat model") == 3
    assert "| all three | 5 of 5 |  | 0 | 0 of 5 |" in tables
