"""Checking a path against a puzzle's rules."""

import pytest

from premotor.grid import GAMES, Puzzle, judge
from premotor.tools.grid.validator import MEASURES, PathCheck, ViolationKind, check_path

PUZZLE = Puzzle(GAMES["prereq"], 3, (0, 0), (0, 2), obstacles=((1, 1),), special=((1, 0),))
SOLUTION = [(0, 0), (1, 0), (0, 0), (0, 1), (0, 2)]


@pytest.mark.parametrize(
    ("path", "kind", "step", "text"),
    [
        ([(0, 1)], ViolationKind.WRONG_START, None, "the path must begin at (0, 0)"),
        ([(0, 0), (-1, 0)], ViolationKind.OFF_GRID, 1, "action 1, from (0, 0) to (-1, 0), leaves the grid"),
        (
            [(0, 0), (0, 1), (1, 1)],
            ViolationKind.ON_OBSTACLE,
            2,
            "action 2, from (0, 1) to (1, 1), ends on an obstacle",
        ),
        (
            [(0, 0), (0, 2)],
            ViolationKind.ILLEGAL_MOVE,
            1,
            "action 1, from (0, 0) to (0, 2), is not allowed by the rules",
        ),
        ([(0, 0), (0, 1), (0, 2)], ViolationKind.UNVISITED, None, "the path has not visited (1, 0)"),
        ([(0, 0), (1, 0)], ViolationKind.WRONG_END, None, "the path ends at (1, 0), and the goal is (0, 2)"),
    ],
)
def test_a_violation_is_data_that_renders_to_a_clause(path, kind, step, text):
    check = check_path(PUZZLE, path)
    assert (check.violation.kind, check.violation.step, check.fault) == (kind, step, text)


def test_a_solution_has_no_violation():
    assert check_path(PUZZLE, SOLUTION) == PathCheck(len(SOLUTION), None)
    assert check_path(PUZZLE, SOLUTION).fault == ""


def test_the_measures_are_in_the_published_order():
    assert tuple(judge(PUZZLE, SOLUTION)) == MEASURES
