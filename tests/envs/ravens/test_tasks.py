"""The seeded tasks."""

from random import Random

import pytest

from premotor.core.footprints import gap
from premotor.envs.ravens import tasks


@pytest.mark.parametrize("seed", range(5))
def test_tasks_are_seeded_and_follow_their_settings(seed):
    task = tasks.sample_bowls_task(Random(seed), "unseen", horizon=10)
    assert task == tasks.sample_bowls_task(Random(seed), "unseen", horizon=10)
    assert (len(task.objects), len(task.targets), len(task.zones)) == (26, 10, 10)
    assert {obj.colors[0] for obj in task.objects} <= set(tasks.COLOR_SPLITS["unseen"])
    assert all(gap(a, b) > 0.009 for a in task.objects for b in task.objects if a is not b)
    assert sum(obj.type == "block" for obj in tasks.sample_bowls_task(Random(seed), "seen", blocks=7).objects) == 7
