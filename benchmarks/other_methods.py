"""The speed of Plan Diffuser's parts, and of the grid puzzles' generator."""

import statistics
import time
from itertools import pairwise
from random import Random

from premotor import grid
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import oracle, tasks, truth
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.ur5e.pick_point import plan_action
from premotor.tools.subgoals.generation import factory
from premotor.tools.subgoals.generation.compositing import compose_layers


def show(what: str, values: list[float], unit: str) -> None:
    print(f"{what}: median {statistics.median(values):.2f} {unit} (from {min(values):.2f} to {max(values):.2f})")


def ur5e_seconds(seed: int) -> list[float]:
    """A reset and a step, each with its picture; an imagined picture; and the policy's choice."""
    task, marks = tasks.sample_bowls_task(Random(seed), "seen"), [time.perf_counter()]
    world = RavensWorld(task.objects, ur5e_types())
    picture, masks = truth.render_with_masks(world)
    marks.append(time.perf_counter())
    index, end = oracle.next_move(world, task)
    plan_action(picture, masks[index], task.objects[index], end).perform(world)
    world.observe()
    marks.append(time.perf_counter())
    goal = factory.load_generator("diffusion").imagine(
        compose_layers(picture, masks[index], task.objects[index], end), "block", 0
    )
    marks.append(time.perf_counter())
    factory.load_policy(None).act(picture, goal)
    return [later - earlier for earlier, later in pairwise([*marks, time.perf_counter()])]


def main() -> None:
    _, *warm = map(ur5e_seconds, range(11))
    for what, seconds in zip(("reset", "step", "imagined picture", "policy"), zip(*warm, strict=True), strict=True):
        show(f"UR5e {what}", list(seconds), "s")
    started = time.perf_counter()
    count = sum(len(grid.generate(game, 1000)) for game in grid.GAMES.values())
    print(f"{count} grid puzzles generated and solved: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
