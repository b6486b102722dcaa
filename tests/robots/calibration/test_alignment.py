"""Views are brought into agreement, and what cannot be corrected is warned of."""

from dataclasses import replace

import numpy as np
import own
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import make_objects

from premotor.robots.calibration.view_alignment import align_views
from premotor.tools.perception import calibration_warnings

TABLE = make_objects(
    ("apple", 0.42, 0.15), ("sugar box", 0.6, -0.1, 30), ("soup can", 0.45, -0.12), ("red block", 0.6, 0.1)
)


@pytest.fixture(scope="module")
def views():
    return [own.render_frame(TABLE, eye=eye) for eye in ((0.25, 0.2, 0.7), (0.4, -0.25, 0.7))]


def shift_pose(frame, x, y):
    return replace(frame, pose=frame.pose + np.outer([x, y, 0, 0], [0, 0, 0, 1]))


@settings(max_examples=10)
@given(st.floats(-0.014, 0.014), st.floats(-0.014, 0.014))
def test_a_shift_between_two_views_is_corrected(views, x, y):
    first, second = align_views([views[0], shift_pose(views[1], x, y)]).frames
    true_offset = views[1].pose[:2, 3] - views[0].pose[:2, 3]
    assert second.pose[:2, 3] - first.pose[:2, 3] == pytest.approx(true_offset, abs=0.004)


def test_only_a_large_disagreement_is_warned_of(views):
    assert (
        calibration_warnings.check_view_alignment(align_views([views[0], shift_pose(views[1], 0.004, 0)]).shift) == []
    )
    (warning,) = calibration_warnings.check_view_alignment(
        align_views([views[0], shift_pose(views[1], 0, 0.016)]).shift
    )
    assert "The views disagree by 1" in warning


@pytest.mark.parametrize(("columns", "warnings"), [(0, 0), (6, 1), (-15, 1)])
def test_depth_that_lies_beside_the_colour_is_warned_of(columns, warnings):
    frame = own.realistic_frame(TABLE)
    messages = calibration_warnings.check_depth_alignment([replace(frame, depth=np.roll(frame.depth, columns, axis=1))])
    assert len(messages) == warnings
    assert all(abs(int(warning.split()[3]) - abs(columns)) <= 2 for warning in messages)
