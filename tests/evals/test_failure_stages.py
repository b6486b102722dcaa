import pytest
from support import scene

from premotor.core.scene import dump_scene
from premotor.evals.failure_stages import find_stage

SEEN = dump_scene(scene(("apple", 0.4, 0.2), ("mug", 0.5, -0.2)))


def table(apple=(0.4, 0.2), mug=(0.5, -0.2)):
    return [{"type": name, "color": "", "position": [*xy, 0.04]} for name, xy in (("apple", apple), ("mug", mug))]


@pytest.mark.parametrize(
    ("state", "after", "stage"),
    [
        ({"outcome": "declined", "reply": 'decline(missing, "apple")', "scene": []}, table(), "perception"),
        ({"outcome": "declined", "reply": 'decline(missing, "apple")'}, table(), "naming"),
        ({"outcome": "done", "moved": True}, table(mug=(0.6, 0.0)), "naming"),
        ({"outcome": "needs_input", "reply": "ask(what)"}, table(), "language"),
        ({"outcome": "declined", "fault": {"kind": "no grasp"}}, table(), "grasp"),
        ({"outcome": "declined", "fault": {"kind": "collision"}}, table(), "motion"),
        ({"outcome": "failed", "moved": True}, table(apple=(0.45, 0.1)), "execution"),
        ({"outcome": "error", "stopped": {"motion": "motion.json", "step": 0}}, table(), "execution"),
        ({"outcome": "done", "moved": True}, table(apple=(0.45, 0.1)), "verification"),
    ],
)
def test_a_failure_to_move_the_apple_is_sorted(state, after, stage):
    assert find_stage({"scene": SEEN} | state, table(), after, target=0) == stage
