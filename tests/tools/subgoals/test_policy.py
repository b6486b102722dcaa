"""The goal-conditioned policy, with the shipped weights."""

from random import Random

import numpy as np

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import tasks
from premotor.envs.ravens.demonstrations import demonstrate
from premotor.tools.subgoals.generation import factory


def test_the_policy_finds_each_move_from_two_pictures():
    task = tasks.sample_packing_task(Random("test"), ur5e_types(), ["mustard bottle", "mug", "orange"])
    demos = list(demonstrate(task, ur5e_types(), Random(0), extra=4))
    assert len(demos) > 4
    for demo in demos:
        action = factory.load_policy(None).act(demo.before, demo.after)
        arm = complex(demo.start.x - action.pick[0], demo.start.y - action.pick[1]) * np.exp(1j * action.turn)
        assert abs(complex(*action.place[:2]) + arm - complex(demo.end.x, demo.end.y)) < 0.008
        assert action.pick[2] > demo.start.bottom
