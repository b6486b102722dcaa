"""Times whole calls of the main job, as their caller sees them, and compares each with its aim.

Times are also given in floors, which carry over between machines better than seconds do. The floor is the time that
Python takes to import torch, MuJoCo and LangGraph. Run this on an idle machine with Linux or macOS.
"""

import json
import math
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random

import click

import premotor

ROOT = Path(__file__).parents[1]
PROGRAM = Path(sys.executable).with_name("premotor")
FLOOR = [sys.executable, "-c", "import torch, mujoco, langgraph.graph"]
SWAP = "swap the apple and the soup can"
REPEATS = 5
BLOCK_COUNTS = (3, 10, 30)
GIGABYTE = 10**9
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
"""The bytes in one unit of `ru_maxrss`."""


def time_command(command: list[str | Path]) -> tuple[float, float]:
    """Return the seconds that a command takes, and its peak memory in gigabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"this command failed: {' '.join(map(str, command))}")
    return time.perf_counter() - started, usage.ru_maxrss * MAXRSS_UNIT / GIGABYTE


def time_request(request: str, expected_outcome: str, **options: object) -> tuple[float, premotor.Result]:
    """Return the seconds that `premotor.run` takes, report included, and its result."""
    started = time.perf_counter()
    result = premotor.run(request, **options)
    if result.outcome != expected_outcome:
        raise click.ClickException(f'"{request}" ended as {result.outcome}: {result.message}')
    return time.perf_counter() - started, result


def time_warm_swaps() -> tuple[list[float], list[float]]:
    """Time the swap twice on each of several tables: first alone, and then beside a process that keeps a core busy."""

    def time_swaps() -> list[float]:
        time_request(SWAP, "needs_approval")
        return [time_request(SWAP, "needs_approval", seed=seed)[0] for seed in 2 * [*range(1, REPEATS + 1)]]

    alone = time_swaps()
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as neighbour:
        try:
            return alone, time_swaps()
        finally:
            neighbour.kill()


def time_captures(captures: list[tuple[Path, str]]) -> tuple[list[float], float]:
    """Time a request on each capture, and return the peak memory in gigabytes too.

    The last capture is not timed. It loads the models beforehand, and leaves no look that the others could reuse.
    """
    *timed, (folder, request) = captures
    time_request(request, "planned", capture=folder)
    seconds = [time_request(request, "planned", capture=folder)[0] for folder, request in timed]
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MAXRSS_UNIT / GIGABYTE


def time_stages_with_blocks() -> dict[int, dict[str, float]]:
    """For each number of blocks, return the median seconds of each stage when all the blocks move."""
    from premotor.envs.scene_file import scatter_objects

    time_request(SWAP, "needs_approval")
    runs: dict[int, list[dict[str, float]]] = {count: [] for count in BLOCK_COUNTS}
    for seed in range(3):
        for count in BLOCK_COUNTS:
            names = [f"{('red', 'blue', 'green', 'yellow')[index % 4]} block" for index in range(count)]
            objects = [
                {"type": obj.type, "color": obj.colors[0], "position": obj.position[:2], "yaw": math.degrees(obj.yaw)}
                for obj in scatter_objects(names, Random(count + seed), 0.025)
            ]
            Path("blocks.json").write_text(json.dumps({"objects": objects}))
            _, result = time_request("move all the blocks 2 cm to the left", "needs_approval", scene="blocks.json")
            runs[count].append(result.seconds)
    return {
        count: {stage: statistics.median(run[stage] for run in seconds) for stage in ("perceive", "layout", "rehearse")}
        for count, seconds in runs.items()
    }


def measure_demo_install() -> tuple[float, float]:
    """Install what `make demo` does, in a new environment. Return the seconds, and the gigabytes on disk."""
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "venv", "demo"], check=True)
    subprocess.run(["demo/bin/python", ROOT / "scripts/install.py", "demo"], check=True, capture_output=True)
    seconds = time.perf_counter() - started
    return seconds, int(subprocess.check_output(["du", "-sk", "demo"]).split()[0]) * 1024 / GIGABYTE


def in_new_process(function: Callable, *arguments: object):
    """Call a function in a process of its own, so that it finds no model loaded and its memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def describe_seconds(seconds: list[float]) -> str:
    """Give the median and the range."""
    return f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def print_row(what: str, value: float, unit: str, aim: float, detail: str = "") -> None:
    """Print a figure beside the most that it should be."""
    verdict = "met" if value <= aim else "NOT MET"
    print(f"{what}: {value:.2f} {unit}; the aim of {aim} is {verdict}. {detail}", flush=True)


@click.command(help=__doc__)
@click.option(
    "--capture",
    "captures",
    type=(click.Path(exists=True, resolve_path=True, path_type=Path), str),
    multiple=True,
    metavar="DIR REQUEST",
    help="A capture, and a request that can be planned on it. Give two or more: the last one only loads the models.",
)
@click.option("--install/--no-install", default=True, help="Whether to measure the demo's environment too.")
def main(captures: tuple[tuple[Path, str], ...], install: bool) -> None:
    if len(captures) == 1:
        raise click.UsageError("give --capture at least twice, since the last one only loads the models")
    os.chdir(click.get_current_context().with_resource(tempfile.TemporaryDirectory()))
    os.environ["PREMOTOR_HOME"] = str(Path.cwd())

    cold_command = [PROGRAM, "run", SWAP, "--yes"]
    time_command(cold_command)  # Downloads the models and fills the caches, if that is still to do.
    floors, cold = zip(*((time_command(FLOOR)[0], time_command(cold_command)) for _ in range(REPEATS)), strict=True)
    floor = statistics.median(floors)

    def print_floors(what: str, seconds: list[float], aim: float) -> None:
        print_row(what, statistics.median(seconds) / floor, "floors", aim, describe_seconds(seconds))

    print(f"The floor: {describe_seconds(floors)}")
    print(f"premotor --help: {describe_seconds([time_command([PROGRAM, '--help'])[0] for _ in range(REPEATS)])}")
    print_floors("A cold swap, carried out", [seconds for seconds, _ in cold], 3)
    print_row("Its peak memory", max(memory for _, memory in cold), "GB", 2)

    alone, beside = in_new_process(time_warm_swaps)
    print_floors("A warm swap, to needs_approval", alone, 0.45)
    print_row("Beside a busy process", sum(beside) / sum(alone), "times as long", 1.7, describe_seconds(beside))

    if captures:
        seconds, memory = in_new_process(time_captures, list(captures))
        print_floors("A capture to a checked plan, warm", seconds, 1.5)
        print_row("Its peak memory", memory, "GB", 3)
    else:
        print("A capture was not measured. Give your own with --capture; see --help.")

    stages = in_new_process(time_stages_with_blocks)
    for count, seconds_by_stage in stages.items():
        print(f"{count} blocks that all move:", *(f"{name} {value:.2f} s" for name, value in seconds_by_stage.items()))
    print_row("Rehearsal of 30 blocks", stages[30]["rehearse"] / stages[3]["rehearse"], "times that of 3", 12)

    if install:
        seconds, gigabytes = measure_demo_install()
        print_row("The demo's environment", gigabytes, "GB", 1.6, f"Installed in {seconds:.0f} s.")


if __name__ == "__main__":
    main()
