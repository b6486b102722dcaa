"""The scorers of the papers' tasks."""

import numpy as np
import pytest

from premotor.evals.scorers import paper_tasks
from premotor.evals.scorers.paper_tasks import OrientedBox

START = [(0.4, 0.2), (0.6, 0.1), (0.35, -0.1), (0.6, -0.3)]


def rearrangement(after, types="abcd"):
    """Return four upright objects that have moved from `START` to the points `after`."""
    before, after = (np.c_[points, [0.03] * 4] for points in (START, after))
    return paper_tasks.Rearrangement(types, before, after, [True] * 4)


@pytest.mark.parametrize(
    ("scorer", "right", "nearly"),
    [
        (
            paper_tasks.form_line,
            [(0.4, -0.2), (0.45, -0.1), (0.5, 0), (0.6, 0.2)],
            [(0.4, -0.2), (0.4, -0.1), (0.44, 0), (0.4, 0.2)],
        ),
        (
            paper_tasks.form_square,
            [(0.4, 0), (0.6, 0.2), (0.6, 0), (0.4, 0.2)],
            [(0.4, 0), (0.6, 0.25), (0.6, 0), (0.4, 0.25)],
        ),
        (
            paper_tasks.are_on_other_side,
            [(x, -y) for x, y in START],
            [(0.4, -0.2), (0.6, -0.1), (0.35, 0.1), (0.6, 0.01)],
        ),
        (paper_tasks.are_grouped_by_type, START, [(0.4, 0.2), (0.45, 0.1), *START[2:]]),
        (
            lambda table: paper_tasks.are_swapped(table, [(0, 1)]),
            [START[1], START[0], *START[2:]],
            [START[1], START[0], (0.4, -0.1), START[3]],
        ),
    ],
)
def test_scorers_tell_right_from_nearly_right(scorer, right, nearly):
    assert scorer(rearrangement(right))
    assert not scorer(rearrangement(nearly))


def test_one_type_must_share_a_quadrant():
    assert not paper_tasks.are_grouped_by_type(rearrangement(START, "aabc"))


def test_cliports_scores_are_shares():
    assert paper_tasks.share_in_bowls([(0.4, 0.04, 0), (0.4, 0.06, 0)], [(0.4, 0, 0), (0.7, 0, 0)]) == 0.5
    box = OrientedBox((0.5, 0, 0.025), np.eye(3), (0.2, 0.2, 0.05))
    objects = [OrientedBox((x, 0, 0), np.eye(3), (0.08, 0.04, 0.02)) for x in (0.5, 0.61, 0.7)]
    assert [paper_tasks.share_in_box([obj], box) for obj in objects] == [1, 0.5, 0]
