"""Running an evaluation: resuming, workers, retries and the limits on a hosted model."""

import json
import os
import secrets
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest
from support import free_port, server

from premotor.cli.main import main
from premotor.evals import runner
from premotor.evals.log import Log, read_log

QUICK_EVAL = ["eval", "grid", "--decode", "uniform", "--task", "prereq", "--task", "hop"]
"""200 episodes that load no model."""


def logged_results(folder):
    records = read_log(Path(folder) / "episodes.jsonl")
    return sorted(
        (record["task"], record["index"], record["success"], record["path"], record["puzzle"]["start"])
        for record in records
    )


def start_evaluation(*args, lines=3, **options):
    """Start an evaluation in another process, and return that process once the log has some lines."""
    process = subprocess.Popen([sys.executable, "-m", "premotor", *args], stdout=subprocess.PIPE, **options)
    log = Path(args[args.index("--out") + 1]) / "episodes.jsonl"
    while not (log.exists() and len(log.read_bytes().splitlines()) >= lines):
        assert process.poll() is None
        time.sleep(0.01)
    return process


@contextmanager
def chat_server(reply):
    """Serve chat completions, and yield the URL and the calls' times. `reply(n)` gives call n's status and text."""
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            calls.append(time.monotonic())
            status, text = reply(len(calls))
            choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
            usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
            body = json.dumps({"model": "m", "choices": [choice], "usage": usage}).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{httpd.server_port}/v1", calls
        httpd.shutdown()


def hosted_command(url, *more):
    return ["eval", "grid", "--task", "hop", "--rounds", "1", "--model", "m", "--base-url", url, "--json", *more]


def test_a_killed_run_resumes_past_a_torn_line_and_refuses_other_settings(capsys):
    process = start_evaluation(*QUICK_EVAL, "--out", "killed")
    process.kill()
    process.wait()
    with Path("killed/episodes.jsonl").open("a") as log:
        log.write('{"format": 1, "suite": "gr')
    assert len(logged_results("killed")) < 200
    assert main([*QUICK_EVAL, "--out", "killed"]) == main([*QUICK_EVAL, "--out", "whole"]) == 0
    assert logged_results("killed") == logged_results("whole")
    before = Path("killed/episodes.jsonl").read_bytes()
    assert main([*QUICK_EVAL, "--out", "killed", "--seed", "1"]) == 2
    assert "was made with seed 0, not 1" in capsys.readouterr().err
    assert Path("killed/episodes.jsonl").read_bytes() == before


def test_two_workers_give_the_serial_results_though_one_is_killed():
    process = start_evaluation(*QUICK_EVAL, "--out", "two", "--workers", "2")
    next(child for child in psutil.Process(process.pid).children() if "spawn_main" in str(child.cmdline())).kill()
    assert process.wait() == main([*QUICK_EVAL, "--out", "one"]) == 0
    assert logged_results("two") == logged_results("one")
    assert "the worker died" in Path("two/errors.jsonl").read_text()


def test_workers_that_loaded_a_model_end_without_a_warning():
    command = ["eval", "grid", "--task", "hop", "--episodes", "2", "--workers", "2", "--out", "out"]
    ended = subprocess.run([sys.executable, "-m", "premotor", *command], capture_output=True, text=True, check=True)
    assert "Warning" not in ended.stderr


def test_each_worker_is_closed_once_and_before_the_run_ends():
    """A process pool that two threads shut down at once closes one descriptor twice."""
    closed = []

    class Worker:
        def run(self, task, index):
            return {"success": True}

        def close(self):
            time.sleep(0.05)
            closed.append(self)

    workers = [Worker() for _ in range(4)]
    runner.run_episodes(Log(Path(), {}), [("a", index) for index in range(4)], workers, lambda record: None)
    assert sorted(map(id, closed)) == sorted(map(id, workers))


def suspend_ray_actors(evaluation, count):
    """Suspend each actor as it appears, or the first could finish all the episodes before the second has started."""
    actors = set()
    while len(actors) < count:
        assert evaluation.poll() is None
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if child not in actors and "ray::_EpisodeActor" in " ".join(child.cmdline()):
                    child.suspend()
                    actors.add(child)
        time.sleep(0.01)
    return actors


def test_a_two_node_ray_cluster_loses_no_episode_when_a_worker_is_killed():
    """On 127.0.0.2 and 127.0.0.3, since Ray replaces 127.0.0.1 with the machine's address."""
    ray, port = str(Path(sys.executable).with_name("ray")), free_port()
    ray_settings = {
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_TMPDIR": f"/tmp/ray-{port}",
        "RAY_AUTH_TOKEN": secrets.token_hex(32),
    }
    environment, address = os.environ | ray_settings, f"127.0.0.2:{port}"
    node = [ray, "start", "--block", "--num-cpus=1", "--disable-usage-stats", "--object-store-memory=100000000"]
    node += ["--dashboard-agent-listen-port=0", "--min-worker-port=0", "--max-worker-port=0"]
    head = [*node, "--head", "--node-ip-address=127.0.0.2", f"--port={port}", "--include-dashboard=false"]
    second = [*node, "--node-ip-address=127.0.0.3", f"--address={address}"]
    wait_for_both = f"import ray, time; ray.init('{address}')\nwhile len(ray.nodes()) < 2: time.sleep(0.2)"
    with server(head, port, "127.0.0.2", env=environment), server(second, port, "127.0.0.2", env=environment):
        subprocess.run([sys.executable, "-c", wait_for_both], env=environment, check=True, timeout=90)
        process = start_evaluation(*QUICK_EVAL, "--out", "ray", "--ray", address, env=environment)
        actors = suspend_ray_actors(process, count=2)
        assert len({actor.parent().pid for actor in actors}) == 2
        for actor in actors:
            actor.send_signal(signal.SIGKILL)
        assert process.wait(300) == 0
    assert main([*QUICK_EVAL, "--out", "serial"]) == 0
    assert logged_results("ray") == logged_results("serial")
    assert "the worker died" in Path("ray/errors.jsonl").read_text()


def test_a_servers_fault_is_retried_and_left_out_of_the_score(monkeypatch, capsys):
    monkeypatch.setattr(runner, "RETRY_PAUSES", (0, 0))
    with chat_server(lambda call: (400 if call in (1, 3, 4, 5) else 200, "Path: (0,0)")) as (url, calls):
        command = hosted_command(url, "--episodes", "2", "--out", "out", "--price", "2,10")
        assert main(command) == 1
        first = json.loads(capsys.readouterr().out)
        assert main(command) == 0
    second = json.loads(capsys.readouterr().out)
    assert (first["errors"], second["errors"], second["episodes"], len(calls)) == (1, 0, 2, 6)
    assert (second["usage"]["input_tokens"], second["cost"]) == (2000, pytest.approx(0.006))
    assert (len(read_log(Path("out/episodes.jsonl"))), len(read_log(Path("out/errors.jsonl")))) == (2, 4)
    assert "127.0.0.1" not in Path("out/episodes.jsonl").read_text()


def test_a_server_that_refuses_every_call_is_given_up_on_and_the_run_can_be_resumed(monkeypatch, capsys):
    monkeypatch.setattr(runner, "RETRY_PAUSES", ())
    with chat_server(lambda call: (401 if call <= 10 else 200, "I cannot say.")) as (url, calls):
        command = hosted_command(url, "--episodes", "30", "--out", "out")
        assert main([word for word in command if word != "--json"]) == 1
        assert (len(calls), capsys.readouterr().out.splitlines()[2].split()) == (10, ["all", "30", "-", "-", "30"])
        assert main(command) == 0
    assert json.loads(capsys.readouterr().out)["causes"] == {"no path given": 30}


def test_all_stops_after_a_run_with_no_score(monkeypatch, capsys):
    monkeypatch.setattr(runner, "RETRY_PAUSES", ())
    monkeypatch.setattr(runner, "MAX_INITIAL_ERRORS", 2)
    with chat_server(lambda call: (401, "")) as (url, calls):
        assert main(["eval", "all", "--model", "m", "--base-url", url, "--out", "out"]) == 1
    assert "no episode of multitalk was scored" in capsys.readouterr().err.splitlines()[-1]
    assert (len(calls), [folder.name for folder in Path("out").iterdir()]) == (2, ["multitalk"])


def test_a_new_process_runs_the_fr3s_episodes_concurrently():
    """Its threads all need the detector's libraries and weights at the same moment."""
    barrier = threading.Barrier(3, timeout=120)
    with chat_server(lambda call: (200, f"{barrier.wait()}\nREPLY: decline(unrelated)")) as (url, _):
        command = ["eval", "multitalk", "--task", "T3", "--episodes", "3", "--model", "m", "--base-url", url, "--json"]
        ran = subprocess.run([sys.executable, "-m", "premotor", *command, "--concurrency", "3"], stdout=subprocess.PIPE)
    assert (ran.returncode, json.loads(ran.stdout)["causes"]) == (0, {"declined": 3})


def test_hosted_calls_overlap_and_respect_the_rate_limit():
    barrier = threading.Barrier(3, timeout=60)
    with chat_server(lambda call: (200, f"Path: ({barrier.wait()},0)")) as (url, calls):
        assert main(hosted_command(url, "--episodes", "9", "--concurrency", "3", "--rate", "180")) == 0
    assert len(calls) == 9
    assert calls[-1] - calls[0] > 1.8  # Each of the three may call once a second.


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["multitalk", "--ablation", "no-solver"], "needs a general chat model"),
        (["logic", "--method", "progprompt"], "needs a general chat model"),
        (["multitalk", "--ablation", "single-shot"], 'no ablation "single-shot"'),
        (["multitalk", "--method", "transporter"], "takes no method"),
        (["bowls-seen", "--method", "transporter"], "needs --policy"),
        (["multitalk", "--rate", "10"], "for a hosted model"),
        (["multitalk", "--price", "3"], "two prices"),
        (["all", "--objects", "absent"], "absent"),
        (["multitalk", "--concurency", "3"], "see premotor eval --help"),
        (["objects", "--objects", "absent"], "absent is not a folder"),
        (["all", "--task", "T1"], "takes no task"),
        (["grid", "--ray", "127.0.0.1:PORT"], "no Ray cluster answers"),
    ],
)
def test_a_bad_option_is_explained(args, words, capsys):
    assert main(["eval", *(arg.replace("PORT", str(free_port())) for arg in args)]) == 2
    assert words in capsys.readouterr().err
    assert not list(Path().glob("runs/objects*"))
