"""Painted pictures, against the simulator's own picture of the table after the move."""

import numpy as np
import pytest
from support import scene

from premotor.envs.mujoco.world import SimulatedWorld
from premotor.tools.perception.perceptor import perceive_frames
from premotor.tools.subgoals.camera_pictures import paint
from premotor.tools.subgoals.camera_view import CameraView

BOWL = ("blue bowl", 0.45, -0.1)
BESIDE, INSIDE = scene(BOWL, ("red block", 0.45, 0.1)), scene(BOWL, ("red block", 0.45, -0.1, 30))


@pytest.mark.parametrize(("start", "end"), [(BESIDE, INSIDE), (INSIDE, BESIDE)], ids=["into", "out of"])
def test_an_object_is_painted_at_its_new_pose_and_what_it_covered_is_filled_in(start, end, detector, tmp_path):
    before, after = (SimulatedWorld(list(table.values())).observe() for table in (start, end))
    seen = perceive_frames([before], detector, {})
    CameraView.of(seen.frames, seen.scene, seen.masks).save(tmp_path)
    view = CameraView.load(tmp_path)
    painted = paint(view.frames[0], {id_: masks[0] for id_, masks in view.masks_of(start).items()}, start, end)

    def differs(first, second):
        return np.abs(first.astype(int) - second).max(axis=2) > 60

    changed = differs(before.rgb, after.rgb)
    assert changed.sum() > 500
    assert differs(painted, after.rgb).sum() < 0.2 * changed.sum()
