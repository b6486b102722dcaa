"""The top-down detector on a full table."""

import math
from random import Random

import pytest

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import tasks, truth
from premotor.envs.ravens.world import RavensWorld
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.subgoals.view import perceive_view

DETECTOR = TopDownDetector(ur5e_types())


def view_of(objects):
    return perceive_view(DETECTOR, truth.render_with_masks(RavensWorld(objects, ur5e_types()))[0], {})


@pytest.mark.parametrize("seed", range(3))
def test_every_object_of_a_crowded_table_is_detected(seed):
    objects = tasks.sample_bowls_task(Random(seed), "unseen", horizon=10).objects
    detected = view_of(objects).scene.values()
    assert len(detected) == 26
    for obj in objects:
        alike = [other for other in detected if (other.type, other.colors) == (obj.type, obj.colors)]
        assert min(math.dist(obj.position, other.position) for other in alike) < 0.004
