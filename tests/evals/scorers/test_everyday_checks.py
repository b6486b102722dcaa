"""The checks of the everyday suite."""

import numpy as np
import pytest

from premotor.evals.scorers.everyday_checks import Body, Snapshots, holds


def blocks(**centres):
    """Return 4 cm blocks by name. A centre with no z is that of a block on the table."""
    return {name: Body(np.array((*centre, 0.02)[:3]), (0.04,) * 3, 0.0, False) for name, centre in centres.items()}


@pytest.mark.parametrize(
    ("check", "right", "wrong"),
    [
        (["a", "left_of", "b"], (0.5, 0.08), (0.6, 0.05)),
        (["a", "behind", "b", 0.1], (0.64, 0), (0.6, 0)),
        (["a", "on", "b"], (0.5, 0, 0.06), (0.55, 0, 0.06)),
        (["a", "near", "b"], (0.4, 0), (0.3, 0)),
        (["a", "offset", 0, -0.05], (0.4, 0.25), (0.4, 0.35)),
        (["a", "nudged", "back"], (0.36, 0.3), (0.36, 0.26)),
        (["a", "between", "b", "c"], (0.5, -0.1), (0.5, 0.1)),
        (["row", "a", "b", "c"], (0.5, 0.2), (0.5, -0.1)),
        (["stack", "b", "a"], (0.5, 0, 0.06), (0.5, 0.05)),
    ],
)
def test_a_check_tells_right_from_wrong(check, right, wrong):
    start, *ends = (blocks(a=a, b=(0.5, 0), c=(0.5, -0.2)) for a in ((0.4, 0.3), right, wrong))
    assert [holds(check, Snapshots(start, start, end)) for end in ends] == [True, False]
