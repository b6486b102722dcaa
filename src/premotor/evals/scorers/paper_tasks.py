"""Judges the papers' tasks from true positions. It shares no code with the solver, and an import contract says so."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

NEAR = 0.025
"""How close to a named point, or to where it was, an object must be."""
STRAIGHT = 0.015


@dataclass(frozen=True)
class Table:
    """Each object's type, its centre before and after (N x 3), and whether it ended upright."""

    types: Sequence[str]
    before: NDArray[np.float64]
    after: NDArray[np.float64]
    upright: Sequence[bool]

    def is_tidy(self) -> bool:
        """Everything still stands on the table."""
        return all(self.upright) and bool(np.abs(self.after[:, 2] - self.before[:, 2]).max() < 0.005)


def placed(table: Table, wanted: Mapping[int, Sequence[float]]) -> bool:
    """Those objects are at those points, and the rest are where they were."""
    goal = np.array([wanted.get(index, start)[:2] for index, start in enumerate(table.before.tolist())])
    return bool(np.linalg.norm(table.after[:, :2] - goal, axis=1).max() < NEAR)


def swapped(table: Table, pairs: Sequence[tuple[int, int]]) -> bool:
    return placed(table, {a: table.before[b].tolist() for pair in pairs for a, b in (pair, pair[::-1])})


def crossed(table: Table) -> bool:
    return bool((np.sign(table.before[:, 1]) * table.after[:, 1] < -NEAR).all())


def grouped(table: Table) -> bool:
    offsets = table.after[:, :2] - (0.5, 0.0)
    quadrants = [tuple(signs) for signs in np.sign(offsets)]
    pairs = combinations(zip(table.types, quadrants, strict=True), 2)
    return bool(np.abs(offsets).min() > 0.01) and all((a == b) == (qa == qb) for (a, qa), (b, qb) in pairs)


def square(table: Table) -> bool:
    lengths = np.sort([np.linalg.norm(a - b) for a, b in combinations(table.after[:, :2], 2)])
    side = lengths[:4].mean()
    return len(lengths) == 6 and bool(np.abs(lengths - side * np.sqrt([1, 1, 1, 1, 2, 2])).max() < STRAIGHT)


def line(table: Table) -> bool:
    centred = table.after[:, :2] - table.after[:, :2].mean(axis=0)
    return bool(np.abs(centred @ np.linalg.svd(centred)[2][1]).max() < STRAIGHT)


def share_in_bowls(blocks: Sequence[Any], bowls: Sequence[Any]) -> float:
    """CLIPort's rule: the share of the blocks within 5 cm of a bowl, seen from above."""
    return float(np.mean([any(math.dist(block[:2], bowl[:2]) < 0.05 for bowl in bowls) for block in blocks]))


def share_in_box(things: Sequence[tuple[Any, Any, Any]], box: tuple[Any, Any, Any]) -> float:
    """CLIPort's rule: the share of the objects' points, on a 2 cm grid, that are over the box.

    Each is a centre, a rotation matrix and a size.
    """
    inside = []
    for centre, rotation, size in things:
        grid = np.stack(np.meshgrid(*(np.arange(-side / 2, side / 2, 0.02) for side in size)), -1).reshape(-1, 3)
        in_box = (grid @ rotation.T + centre - box[0]) @ box[1]
        inside += list((np.abs(in_box[:, :2]) < np.divide(box[2][:2], 2)).all(axis=1))
    return float(np.mean(inside))
