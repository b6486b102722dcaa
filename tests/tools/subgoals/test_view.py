"""Reading a picture from above."""

from support import make_objects

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import truth
from premotor.envs.ravens.world import RavensWorld
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.subgoals.view import perceive_view, support_relations

DETECTOR = TopDownDetector(ur5e_types())


def view_of(objects):
    return perceive_view(DETECTOR, truth.render_with_masks(RavensWorld(objects, ur5e_types()))[0], {})


def test_relations_are_read_from_the_picture():
    view = view_of(
        make_objects(("red bowl", 0.5, 0.2), ("red block", 0.5, 0.2), ("tray", 0.5, -0.2), ("apple", 0.45, -0.2))
    )
    assert sorted(support_relations(view.scene)) == [("apple_1", "in", "tray_1"), ("red_block_1", "in", "red_bowl_1")]
