"""A suite of your own: stack one block on another, on an empty table or among clutter.

premotor eval examples/suites/stacking_suite.py:stacking --episodes 2
"""

import math

from premotor.evaluation import Sample, scatter, table_suite

COLORS = ["red", "green", "blue", "yellow"]
CLUTTER = {"clear": [], "cluttered": ["apple", "mug", "sponge"]}


def dataset(episode):
    """Draw an episode's table and request. All random numbers come from `episode.rng`."""
    top, base = (f"{color} block" for color in episode.rng.sample(COLORS, 2))
    scene = scatter([top, base, *CLUTTER[episode.task]], episode)
    return Sample(f"stack the {top} on the {base}", scene, expected=(top, base))


def scorer(sample, attempt):
    """Judge the true table, and measure how well the two blocks are centred."""
    top, base = sample.expected
    problems = attempt.problems([[top, "on", base]])
    offset = math.dist(attempt.after[0]["position"][:2], attempt.after[1]["position"][:2])
    return {"success": not problems, "problems": problems, "measures": {"offset_mm": 1000 * offset}}


stacking = table_suite(dataset, scorer, tasks=list(CLUTTER), episodes=10)
