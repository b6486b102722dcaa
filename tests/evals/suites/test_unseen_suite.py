from pathlib import Path
from random import Random

import numpy as np
import own
import pytest
import trimesh

from premotor.envs.mujoco.world import FrankaWorld
from premotor.evals.suite import Episode
from premotor.evals.suites.perception.unseen_objects import SUITE
from premotor.graphs.state import Settings


@pytest.mark.parametrize("task", SUITE.tasks)
def test_done_counts_as_false_when_the_true_table_is_not_as_asked(task):
    own.dish().export("dish.ply")
    for index in range(5):
        own.painted(trimesh.creation.box((0.04, 0.03, 0.03 + 0.01 * index)), (200, 50, 50)).export(
            f"part {'abcde'[index]}.ply"
        )
    sample = SUITE.play.dataset(Episode(task, 0, Random(task), None, Settings(objects=str(Path.cwd()))))
    assert f"the {sample.things[0].type} " in sample.user.request
    assert not sample.holds(np.array([thing.position for thing in sample.things]))
    state = {"outcome": "done", "dialogue": [], "request": "", "message": "", "plan": [], "usage": {}, "seconds": {}}
    record = SUITE.play.scorer(sample, (FrankaWorld(sample.things), state))
    assert (record["success"], record["rates"]["falsely_done"]) == (False, 100)
