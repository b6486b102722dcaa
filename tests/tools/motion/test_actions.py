"""The timing of the FR3's trajectories."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from premotor.robots.fr3.model import MAX_ACCELERATION, MAX_SPEED
from premotor.tools.motion.actions import time_parameterize


@given(st.lists(st.lists(st.floats(-2, 2), min_size=7, max_size=7), min_size=2, max_size=2))
def test_trajectories_keep_within_the_speed_limits(waypoints):
    trajectory = time_parameterize(np.array(waypoints))
    speeds = np.diff(trajectory.positions, axis=0) / np.diff(trajectory.times)[:, None]
    assert (np.abs(speeds) < MAX_SPEED).all()
    assert np.abs(np.diff(speeds, axis=0) / np.diff(trajectory.times)[1:, None]).max() < MAX_ACCELERATION
    assert trajectory.positions[[0, -1]] == pytest.approx(np.array(waypoints), abs=1e-9)
