"""The poses that the search finds for the suction cup."""

import math
from itertools import combinations

import pytest
from support import scene

from premotor.core.faults import Fault, FaultKind
from premotor.core.footprints import cavity_footprint, collides, footprint, gap
from premotor.core.objects.catalogue import BOX_FLOOR, open_box
from premotor.language.places import place_of
from premotor.language.terms import read
from premotor.tools.placement.constraints import Constraints
from premotor.tools.placement.end_effectors.interface import PoseRequest
from premotor.tools.placement.end_effectors.suction_cup import SUCTION_CUP
from premotor.tools.placement.partial_layout import PartialLayout
from premotor.tools.placement.pose_search import find_poses, no_room_fault

RED = ("red block", 0.4, 0.3)


def request_for(place, table, id_="red_block_1"):
    return PoseRequest(table[id_], place_of(read(place)[0]), PartialLayout(table, table), Constraints())


def poses_at(place, table, id_="red_block_1", followers=()):
    return find_poses(request_for(place, table, id_), SUCTION_CUP, followers)


def with_box(table, side):
    return table | {"box_1": open_box(side, side).at(0.5, -0.2, id_="box_1")}


def test_three_poses_are_offered_and_they_lie_apart():
    poses = poses_at("side(right)", scene(RED))
    assert len(poses) == 3
    assert all(pose.y < 0 for pose in poses)
    assert all(math.dist(a.position, b.position) > 0.02 for a, b in combinations(poses, 2))


def test_a_point_is_shifted_to_leave_the_widest_clearance_that_it_can():
    table = scene(RED, ("blue block", 0.5, 0.045))
    (pose,) = poses_at("at(0.5, 0)", table)
    assert gap(pose, table["blue_block_1"]) >= 0.012
    assert math.dist(pose.position[:2], (0.5, 0)) < 0.009


def test_the_clearance_narrows_between_two_neighbours():
    table = scene(RED, ("blue block", 0.5, 0.045), ("green block", 0.5, -0.045))
    (pose,) = poses_at("at(0.5, 0)", table)
    assert pose.position[:2] == (0.5, 0)


def test_a_point_over_a_bowl_means_in_it():
    table = scene(RED, ("blue bowl", 0.5, 0))
    assert poses_at("at(0.5, 0)", table)[0].bottom == poses_at("in(blue_bowl_1)", table)[0].bottom > 0


def test_an_object_goes_squarely_on_top_of_the_stack():
    (pose,) = poses_at("on(blue_block_1)", scene(RED, ("blue block", 0.5, 0, 20), ("green block", 0.5, 0, 100)))
    assert (pose.x, pose.y, pose.bottom, math.degrees(pose.yaw)) == pytest.approx((0.5, 0, 0.08, 10))


def test_the_nearest_empty_bowl_is_taken():
    bowls = ("blue bowl", 0.4, 0.15), ("green bowl", 0.4, -0.3), ("pink bowl", 0.4, -0.1)
    poses = poses_at("in(blue_bowl_1, green_bowl_1, pink_bowl_1)", scene(RED, *bowls, ("gray block", 0.4, 0.15)))
    assert [pose.position[:2] for pose in poses] == [pytest.approx((0.4, -0.1))]


def test_a_box_is_packed_more_tightly_when_others_are_to_follow():
    table = with_box(scene(RED, *((f"{color} block", 0.6, y) for color, y in (("blue", 0.1), ("green", 0.2)))), 0.14)
    walls = cavity_footprint(table["box_1"]).exterior
    alone = poses_at("in(box_1)", table)[0]
    assert walls.distance(footprint(alone)) == pytest.approx(0.025)

    waiting = ["red_block_1", "blue_block_1", "green_block_1"]
    while waiting:
        id_ = waiting.pop(0)
        pose = poses_at("in(box_1)", table, id_, [table[other] for other in waiting])[0]
        assert pose.bottom == pytest.approx(BOX_FLOOR)
        assert not any(collides(pose, other) for other in table.values() if other.id != id_)
        table[id_] = pose
    assert walls.distance(footprint(table["red_block_1"])) < 0.02


@pytest.mark.parametrize(
    ("place", "table", "cause"),
    [
        ("at(0.5, 0)", scene(RED, ("blue block", 0.5, 0)), "blue_block_1 would be in the way"),
        ("on(apple_1)", scene(RED, ("apple", 0.5, 0)), "it would not stand there"),
        ("in(blue_bowl_1)", scene(RED, ("blue bowl", 0.5, 0), ("gray block", 0.5, 0)), "a bowl holds one object"),
        ("in(box_1)", with_box(scene(RED), 0.05), "it does not fit"),
    ],
)
def test_no_room_is_explained(place, table, cause):
    request = request_for(place, table)
    assert find_poses(request, SUCTION_CUP) == []
    assert no_room_fault(request, SUCTION_CUP, request.place, "Decline.").description.endswith(f": {cause}")


def test_a_point_or_an_object_beyond_the_reach_is_refused():
    with pytest.raises(Fault, match=r"cannot reach \(0.9, 0.4\) for red_block_1") as raised:
        poses_at("at(0.9, 0.4)", scene(RED))
    assert raised.value.kind == FaultKind.BOUNDS
    with pytest.raises(Fault, match="cannot reach"):
        SUCTION_CUP.check_liftable(scene(("red block", 0.85, 0))["red_block_1"])
