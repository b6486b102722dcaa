"""Time and memory of the main job, with the embedded model on five objects, and the other methods' speed."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random

import premotor
from premotor import grid
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import oracle, tasks, truth
from premotor.envs.ravens.world import RavensWorld
from premotor.envs.scene_file import seeded_scene
from premotor.language.terms import read
from premotor.tools.perception.tracking import assign_ids
from premotor.tools.placement.solver import solve
from premotor.tools.rehearsal.twin import rehearse
from premotor.tools.subgoals.generation import factory
from premotor.tools.subgoals.generation.compositing import compose_layers

REQUESTS = {
    "swap the apple and the soup can": "swap(apple_1, soup_can_1)",
    "line everything up": "arrange(all, line)",
}
SEEDS = range(1, 6)


def show(what: str, values: list[float], unit: str) -> None:
    print(f"{what}: median {statistics.median(values):.2f} {unit} (from {min(values):.2f} to {max(values):.2f})")


def help_seconds() -> float:
    started = time.perf_counter()
    subprocess.run([Path(sys.executable).with_name("premotor"), "--help"], check=True, capture_output=True)
    return time.perf_counter() - started


def seconds_to_checked_plan(request: str, seed: int, out: str) -> float:
    """The whole call, less the report that is written after the plan has been checked."""
    started = time.perf_counter()
    result = premotor.run(request, seed=seed, out=out)
    assert result.outcome == "needs_approval", result.message
    return time.perf_counter() - started - result.seconds["report"]


def rehearsal_speed(plan: str, seed: int) -> float:
    scene = assign_ids(seeded_scene(seed), {})
    layout, started = solve(read(plan), scene), time.perf_counter()
    return rehearse(layout, scene).seconds / (time.perf_counter() - started)


def ur5e_seconds(seed: int) -> list[float]:
    """A reset and a step, each with its picture; an imagined picture; and the policy's choice."""
    task, marks = tasks.sample_bowls_task(Random(seed), "seen"), [time.perf_counter()]
    world = RavensWorld(task.objects, ur5e_types())
    picture, masks = truth.render_with_masks(world)
    marks.append(time.perf_counter())
    index, end = oracle.next_move(world, task)
    oracle.plan_action(picture, masks[index], task.objects[index], end).perform(world)
    world.observe()
    marks.append(time.perf_counter())
    goal = factory.load_generator("diffusion").imagine(
        compose_layers(picture, masks[index], task.objects[index], end), "block", 0
    )
    marks.append(time.perf_counter())
    factory.load_policy(None).act(picture, goal)
    return [later - earlier for earlier, later in pairwise([*marks, time.perf_counter()])]


def main() -> None:
    show("--help", [help_seconds() for _ in range(10)], "s")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PREMOTOR_HOME"] = folder
        started = time.perf_counter()
        premotor.run(next(iter(REQUESTS)), approve=True, out=folder)
        print(f"first run in a process, to its report: {time.perf_counter() - started:.1f} s")
        for request, plan in REQUESTS.items():
            show(f'"{request}" to a checked plan', [seconds_to_checked_plan(request, s, folder) for s in SEEDS], "s")
            show("  rehearsal", [rehearsal_speed(plan, seed) for seed in SEEDS], "times real time")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.2f} GiB")
    _, *warm = map(ur5e_seconds, range(11))
    for what, seconds in zip(("reset", "step", "imagined picture", "policy"), zip(*warm, strict=True), strict=True):
        show(f"UR5e {what}", list(seconds), "s")
    started = time.perf_counter()
    count = sum(len(grid.generate(game, 1000)) for game in grid.GAMES.values())
    print(f"{count} grid puzzles generated and solved: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
