"""The stored form of the UR5e's action."""

import json

import numpy as np

from premotor.robots.ur5e.pick_place import PickPlace


def test_an_action_survives_json_and_an_older_one_has_a_direct_swing():
    action = PickPlace((0.4, 0.2, np.float32(0.5)), (0.6, -0.2, 0.04), 0.3, np.float32(0.25), inside=0.3)
    stored = json.loads(json.dumps(action.to_dict()))
    assert list(stored) == ["pick", "place", "turn", "over", "inside"]
    assert PickPlace.from_dict(stored) == action
    del stored["inside"]
    assert PickPlace.from_dict(stored).inside == 0
