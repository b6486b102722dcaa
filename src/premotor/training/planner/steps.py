"""Draws examples for Plan Diffuser's planner, which names the next object to move from a picture's detections."""

from random import Random

from premotor.core.scene import COLORS
from premotor.prompts.embedded.text import NO_MORE_STEPS, step_prompt
from premotor.training.planner.example import Example
from premotor.training.planner.substitution import word_lists

_OBJECT_COUNTS = (1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8, 10)
_GOAL_COUNTS = (1, 1, 1, 2, 2, 3)
_FINISHED_SHARE = 0.25
_MISPLACED_SHARE = 0.25
"""The share of the objects still to move that are in or on something else, and not on the table."""


def draw_example(rng: Random) -> Example:
    """Draw goals and a picture. The reply is the first object that is not at its place, or that none is left."""
    places = {_draw_name("objects", rng): _draw_place(rng) for _ in range(rng.choice(_GOAL_COUNTS))}
    names = sorted([*places, *rng.choices(list(places), k=max(rng.choice(_OBJECT_COUNTS) - len(places), 0))])
    placed_share = 1.0 if rng.random() < _FINISHED_SHARE else rng.random() ** 0.5
    detections, pending, number = [], [], 0
    for name in names:
        number += rng.choice([1, 1, 1, 2])
        label, place = f"{name} {number}", places[name]
        if rng.random() > placed_share:
            others = [*places.values(), _draw_place(rng), f"{place.split()[0]} {_draw_name('containers', rng)}"]
            place = rng.choice(others) if rng.random() < _MISPLACED_SHARE else "on table"
        detections.append(f"{label} {place}")
        if place != places[name]:
            pending.append(label)
    goals = [f"{name} {place}" for name, place in places.items()]
    return Example(step_prompt(goals, detections), pending[0] if pending else NO_MORE_STEPS)


def _draw_place(rng: Random) -> str:
    place = f"in {_draw_name('containers', rng)}" if rng.random() < 0.8 else f"on {_draw_name('objects', rng)}"
    return f"{place} {rng.randint(1, 3)}" if rng.random() < 0.15 else place


def _draw_name(sort: str, rng: Random) -> str:
    if rng.getrandbits(1):
        return f"{rng.choice(list(COLORS))} {'block' if sort == 'objects' else 'bowl'}"
    return rng.choice(word_lists()[sort])
