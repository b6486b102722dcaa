"""A vessel is split from its support and joined with its floor. The masks are drawn here, to force SAM's mistakes."""

import numpy as np
import own
import pytest

from premotor.core.objects.catalogue import catalogue
from premotor.tools.perception.preprocessing.point_cloud import PointCloud
from premotor.tools.perception.segmentation.candidates import Segment
from premotor.tools.perception.segmentation.instances import Instance
from premotor.tools.perception.segmentation.vessel_parts import is_floor_of, split_off_vessel

BOWL = catalogue()["bowl"]
BLUE, RED, GRAY = (78, 121, 167), (220, 50, 50), (120, 120, 120)


def look_at(objects, models):
    frames = [own.render_frame(objects, models, 0, eye) for eye in (own.STEEP_EYE, (1.1, 0.0, 0.35))]
    return PointCloud(frames).views


def outline(views, select):
    return Instance(tuple(Segment(view, select(view), 0.9) for view in views if select(view).any()))


@pytest.mark.parametrize(
    ("size", "rgb", "count"),
    [((0.22, 0.18, 0.03), BLUE, 2), ((0.08, 0.07, 0.03), RED, 2), ((0.07, 0.07, 0.03), BLUE, 1)],
    ids=["wider", "another hue", "its own foot"],
)
def test_one_outline_round_a_bowl_and_its_support_is_split(size, rgb, count):
    support = own.primitive_type("support", "box", size, rgb)
    views = look_at([support.at(0.5, 0.0), BOWL.at(0.5, 0.0, 0.03, color="blue")], [support, BOWL])
    parts = split_off_vessel(outline(views, lambda view: view.raised))
    assert len(parts) == count
    if count == 2:
        lower, upper = (part.points for part in parts)
        assert np.percentile(lower[:, 2], 99) == pytest.approx(0.03, abs=0.003)
        assert np.ptp(upper[:, :2], axis=0) == pytest.approx(BOWL.size[:2], abs=0.012)


def test_a_bowl_on_the_table_stays_whole():
    instance = outline(look_at([BOWL.at(0.5, 0.0)], [BOWL]), lambda view: view.raised)
    assert split_off_vessel(instance) == [instance]


def test_a_mug_stays_whole_when_it_is_half_full():
    mug, drink = catalogue()["mug"], own.primitive_type("drink", "cylinder", (0.062, 0.062, 0.06), RED)
    instance = outline(
        look_at([mug.at(0.5, 0.0), drink.at(0.5, 0.0, mug.floor)], [mug, drink]), lambda view: view.raised
    )
    assert split_off_vessel(instance) == [instance]


@pytest.mark.parametrize(("rgb", "width", "is_floor"), [(GRAY, 0.09, True), (RED, 0.09, False), (GRAY, 0.04, False)])
def test_a_low_patch_is_the_floor_if_it_meets_the_walls_and_has_their_hue(rgb, width, is_floor):
    disc = own.primitive_type("disc", "cylinder", (width, width, 0.002), rgb)
    views = look_at([BOWL.at(0.5, 0.0, color="white"), disc.at(0.5, 0.0, BOWL.floor)], [BOWL, disc])

    def select_disc(view):
        return view.raised & (np.linalg.norm(view.points[..., :2] - (0.5, 0.0), axis=2) < width / 2)

    floor, walls = outline(views[:1], select_disc), outline(views, lambda view: view.raised & ~select_disc(view))
    assert is_floor_of(floor, walls) == is_floor
    assert not is_floor_of(walls, floor)
