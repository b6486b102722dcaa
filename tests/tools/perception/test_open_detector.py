"""The real SAM 2.1 and SigLIP, on pictures from the realistic camera, with no model of any object."""

import math
import re
from dataclasses import replace

import mujoco
import numpy as np
import own
import pytest
from fr3 import Kinematics, initial_guess
from scipy.spatial.transform import Rotation
from support import make_objects

import premotor
from premotor.core.faults import Fault
from premotor.core.footprints import cavity_centre, covers
from premotor.core.geometry import looking_at
from premotor.core.objects.catalogue import catalogue, type_of
from premotor.language.noun_phrases import find_noun_phrases
from premotor.language.selectors import select
from premotor.language.terms import read
from premotor.robots.calibration.table_plane import level_frame
from premotor.robots.physics.scene_model import build_model
from premotor.robots.pinhole import Camera
from premotor.robots.rendering.mujoco_renderer import render
from premotor.robots.tool_pose import pointing_down
from premotor.tools.perception.detector_factory import create_rgbd_detector
from premotor.tools.perception.lookup import find_names
from premotor.tools.perception.naming import appearance, guesses, matching
from premotor.tools.perception.naming.descriptions import match_descriptions
from premotor.tools.perception.open_detector import _floats_in_container
from premotor.tools.perception.perceptor import perceive_frames
from premotor.tools.placement.grasping.candidates import check_graspable
from premotor.tools.rehearsal.scene_changes import describe_changes, describe_fallen

TABLE = make_objects(
    ("apple", 0.4, 0.16),
    ("mug", 0.6, 0.14, 90),
    ("green bowl", 0.58, -0.03),
    ("yellow block", 0.58, -0.03, 20),
    ("mustard bottle", 0.55, -0.19, 90),
    ("red block", 0.38, -0.08),
    ("blue block", 0.38, -0.122),
)


def perceive(frame, expected=None):
    return perceive_frames([frame], create_rgbd_detector("default", None, hide_meshes=True), expected or {})


def find_nearest(scene, obj):
    return min(scene.values(), key=lambda other: math.dist(other.position, obj.position))


@pytest.fixture(scope="module")
def perceived():
    return perceive(own.realistic_frame(TABLE))


def test_touching_and_contained_objects_are_each_detected_once(perceived):
    detected = [find_nearest(perceived.scene, obj) for obj in TABLE]
    assert len(set(detected)) == len(perceived.scene) == len(TABLE)
    assert max(math.dist(a.position, b.position) for a, b in zip(detected, TABLE, strict=True)) < 0.016
    assert type_of(detected[2]).floor is not None
    assert covers(detected[3], detected[2])
    assert [obj.colors[0] for obj in detected] == ["red", "blue", "green", "yellow", "yellow", "red", "blue"]
    assert perceived.warnings == []


def test_a_name_finds_one_object_several_or_none(perceived):
    apple, mug, _, yellow, _, red, blue = (find_nearest(perceived.scene, obj).id for obj in TABLE)
    found = find_names(["apple", "the coffee cup", "red cube", "cube", "pair of scissors"], perceived, "default")
    assert [found[name] for name in ("apple", "the coffee cup", "red cube")] == [[apple], [mug], [red]]
    assert {red, blue} <= set(found["cube"]) <= {red, blue, yellow}
    assert found["pair of scissors"] == []


@pytest.mark.parametrize("name", ["red mug", "black mug", "white mug", "green apple", "green cube"])
def test_a_name_in_the_wrong_colour_finds_nothing(perceived, name):
    assert find_names([name], perceived, "default") == {name: []}


@pytest.mark.parametrize(("measured", "name"), [("green", "blue mug"), ("cyan", "green mug"), ("gray", "black mug")])
def test_a_misjudged_colour_does_not_lose_an_object(perceived, measured, name):
    """The mug is blue, so SigLIP sides with the first name. The other two are close to the colour that was measured."""
    mug = replace(find_nearest(perceived.scene, TABLE[1]), colors=(measured,))
    assert matching.match_phrase(find_noun_phrases(f"the {name}")[0], {mug.id: mug}) == [mug.id]


@pytest.mark.parametrize(("deficit", "is_asked"), [(2.6, True), (0.0, False)])
def test_a_bolder_object_wins_only_if_the_name_also_suits_it_better(perceived, monkeypatch, deficit, is_asked):
    """The logits are scripted: the first case has those of a soup can and a meat can, asked for the meat can."""
    bold, faint = (find_nearest(perceived.scene, obj) for obj in (TABLE[0], TABLE[4]))
    scores = {bold.id: (-2.4, deficit), faint.id: (-5.6, 2.2)}
    monkeypatch.setattr(matching, "score_match", lambda obj, words: matching.Match(obj, *scores[obj.id]))
    found = matching.match_phrase(find_noun_phrases("the potted meat can")[0], {bold.id: bold, faint.id: faint})
    assert found == ([bold.id, faint.id] if is_asked else [bold.id])


def test_a_description_in_a_plan_selects_by_appearance(perceived):
    mug = find_nearest(perceived.scene, TABLE[1])
    cup, scissors = match_descriptions(read('described("coffee cup"); described("scissors", all)'), perceived.scene)
    assert select(cup, perceived.scene) == [mug]
    assert select(scissors, perceived.scene) == []


def test_objects_take_the_users_names_and_an_absent_one_is_not_replaced(perceived):
    mug = find_nearest(perceived.scene, TABLE[1]).id
    scene, new_ids = matching.apply_user_names(
        perceived.scene, phrases := find_noun_phrases("put the blue coffee cup on the left")
    )
    assert new_ids == {mug: "blue_coffee_cup_1"}
    assert matching.apply_user_names(scene, phrases) == (scene, {})
    plan = read("put(blue_coffee_cup_1, side(left))")
    assert matching.find_unmatched_phrase(plan, scene, phrases) is None
    assert (
        matching.find_unmatched_phrase(plan, scene, find_noun_phrases("put the hair dryer on the left")) == "hair dryer"
    )


def test_with_guessed_names_the_likeliest_object_is_planned_for_and_the_person_is_told(no_report):
    capture = own.save_capture(own.realistic_frame([TABLE[0]]))
    options = {"request": "move the hair dryer 3 cm to the left", "capture": capture, "hide_meshes": True}
    assert premotor.run(**options).outcome == "declined"
    result = premotor.run(**options, guess_names=True)
    assert result.outcome == "planned"
    assert re.search(r'not sure which object is "hair dryer", and take the one at \(0.40, 0.16\)', result.message)


def test_a_guess_takes_a_shared_name_from_the_other_objects(perceived):
    red, blue = (find_nearest(perceived.scene, obj) for obj in TABLE[5:])
    scene = {f"die_{n}": replace(obj, id=f"die_{n}", type="die") for n, obj in enumerate((red, blue), 1)}
    assert guesses.rank_by_likeness("blue die", list(scene.values())).best.id == "die_2"
    renamed, new_ids = guesses.give_name_to(scene["die_2"], "die", scene)
    assert new_ids == {"die_1": "object_1"}
    assert [(obj.type, obj.is_known) for obj in renamed.values()] == [("object", False), ("die", True)]


def test_what_a_shape_leaves_out_of_its_object_does_not_become_a_new_one():
    frame = own.realistic_frame([TABLE[4]])
    ((id_, bottle),) = perceive(frame).scene.items()
    hulls = [np.reshape(hull, (-1, 3)) for hull in bottle.hulls]
    stump = tuple(tuple(np.minimum(hull, (1, 1, 0.02)).ravel().tolist()) for hull in hulls if hull[:, 2].min() < 0)
    assert list(perceive(frame, {id_: replace(bottle, hulls=stump)}).scene) == [id_]


def test_exact_depth_gives_a_box_its_true_size():
    box = own.primitive_type("box", "box", (0.06, 0.05, 0.05), (40, 160, 60))
    (detected,) = perceive(own.render_frame([box.at(0.55, 0.02, 0, 0.7)], [box], noise=0)).scene.values()
    assert detected.size[:2] == pytest.approx(box.size[:2], abs=0.003)
    assert detected.top == pytest.approx(0.05, abs=0.0005)


def test_a_shift_counts_as_a_change_and_noise_does_not(perceived):
    assert describe_changes(perceived.scene, perceive(own.realistic_frame(TABLE, shot=1), perceived.scene).scene) == []
    apple = find_nearest(perceived.scene, TABLE[0])
    later = perceive(own.realistic_frame([TABLE[0].resting(0.415, 0.16, 0), *TABLE[1:]], shot=2), perceived.scene).scene
    assert describe_changes(perceived.scene, later) == [f"{apple.id.replace('_', ' ')} has moved"]
    assert later[apple.id].x - apple.x == pytest.approx(0.015, abs=0.004)


def test_ids_follow_an_object_into_a_container_and_when_it_falls():
    standing, lying = (
        own.primitive_type("carton", "box", size, (230, 120, 30)) for size in ((0.05, 0.05, 0.13), (0.13, 0.05, 0.05))
    )
    apple, bowl = make_objects(("apple", 0.4, 0.16), ("green bowl", 0.58, 0.05))
    models = [catalogue()["apple"], catalogue()["bowl"]]
    first = perceive(own.realistic_frame([apple, bowl, standing.at(0.5, -0.15)], [*models, standing])).scene
    moved = [apple.resting(0.58, 0.05, 0.004), bowl, lying.at(0.5, -0.19, 0, 1.2)]
    second = perceive(own.realistic_frame(moved, [*models, lying]), first).scene
    ids = [find_nearest(first, obj).id for obj in (apple, bowl, standing.at(0.5, -0.15))]
    assert [find_nearest(second, obj).id for obj in moved] == ids
    assert describe_fallen(first, second) == [f"{ids[2].replace('_', ' ')} has fallen over"]


def test_a_flat_object_is_found_and_one_with_no_depth_is_not_grasped():
    flat, dark = (
        own.primitive_type("ruler", "box", (0.15, 0.03, 0.005), (40, 90, 200)),
        own.primitive_type("case", "box", (0.08, 0.06, 0.03), (8, 8, 8)),
    )
    frame = own.realistic_frame(table := [flat.at(0.45, 0.12, 0, 0.5), dark.at(0.5, -0.12)], [flat, dark], seed=1)
    scene = perceive(replace(frame, depth=np.where(frame.rgb.max(axis=2) < 25, 0, frame.depth))).scene
    assert len(scene) == 2
    assert math.dist(find_nearest(scene, table[0]).position, table[0].position) < 0.01
    with pytest.raises(Fault, match=r"gave no depth.*a view from another side"):
        check_graspable(find_nearest(scene, table[1]))


@pytest.mark.parametrize("seed", range(3))
def test_an_empty_table_in_a_room_gives_no_false_detections(seed):
    assert perceive(own.realistic_frame([], seed=seed)).scene == {}


def test_two_views_that_are_half_a_degree_apart_still_give_names():
    table = make_objects(("apple", 0.42, 0.15), ("sugar box", 0.6, -0.1, 30), ("red block", 0.42, -0.1))
    first, second = (own.render_frame(table, eye=eye) for eye in ((0.25, 0.2, 0.7), (0.4, -0.25, 0.7)))
    pose = second.pose.copy()
    pose[:3, :3] = pose[:3, :3] @ Rotation.from_euler("y", 0.5, degrees=True).as_matrix()
    scene = perceive_frames(
        [first, level_frame(replace(second, pose=pose)).frame], create_rgbd_detector("default", None), {}
    ).scene
    assert set(scene) == {"apple_1", "sugar_box_1", "red_block_1"}


def test_focal_lengths_that_are_too_short_are_warned_of():
    frame = own.render_frame(
        make_objects(
            ("apple", 0.42, 0.15), ("sugar box", 0.6, -0.1, 30), ("soup can", 0.42, -0.1), ("sponge", 0.6, 0.12)
        )
    )
    wrong = replace(frame, intrinsics=frame.intrinsics * [[0.9, 1, 1], [1, 0.9, 1], [1, 1, 1]])
    detector = create_rgbd_detector("default", None)
    assert perceive_frames([frame], detector, {}).warnings == []
    about_sizes, about_height = perceive_frames([level_frame(wrong).frame], detector, {}).warnings
    assert "too large" in about_sizes and "table" in about_height


def test_an_arm_in_view_leaves_no_false_detection_where_it_is_masked_out():
    model, position = build_model(make_objects(("apple", 0.6, -0.2))), np.array([0.5, 0.1, 0.15])
    data = mujoco.MjData(model)
    data.qpos[:7] = joints = Kinematics().solve(pointing_down(position, 0), initial_guess(position, 0))[0]
    mujoco.mj_forward(model, data)
    exact = render(model, data, Camera(looking_at((0.95, 0, 0.8), (0.5, 0, 0), (0, 0, 1))))
    (apple,) = perceive(
        replace(level_frame(own.RealisticCamera(0).capture(exact, 0)).frame, joints=joints)
    ).scene.values()
    assert math.dist(apple.position, (0.6, -0.2, 0.036)) < 0.01


def test_renaming_by_size_words_is_idempotent(perceived):
    small, large = (find_nearest(perceived.scene, obj) for obj in TABLE[5:])
    scene = {small.id: small, large.id: replace(large, size=(0.06, 0.06, 0.06))}
    named, new_ids = matching.apply_user_names(
        scene, phrases := find_noun_phrases("put the small cube next to the large cube")
    )
    assert new_ids == {small.id: "small_cube_1", large.id: "large_cube_1"}
    assert matching.apply_user_names(named, phrases) == (named, {})


def test_a_name_is_read_from_the_full_colour_image():
    """The two colour images disagree on purpose, which shows which of them was used."""
    apple, mug = (own.render_frame(make_objects((name, 0.5, 0.0)), noise=0) for name in ("apple", "mug"))
    mask, large = {0: apple.points()[..., 2] > 0.003}, apple.rgb.repeat(2, axis=0).repeat(2, axis=1)
    frames = apple, replace(apple, rgb=mug.rgb), replace(apple, rgb=mug.rgb, full_rgb=large)
    true, wrong, read_large = (appearance.embed_objects([frame], [mask])[0] for frame in frames)
    assert appearance.cosine_similarity(true, read_large) > 0.93 > appearance.cosine_similarity(true, wrong)


def test_identical_objects_share_a_name_however_much_better_it_suits_one(perceived, monkeypatch):
    first = find_nearest(perceived.scene, TABLE[1])
    twin, larger = replace(first, id="twin_1"), replace(first, id="larger_1", size=(0.2, 0.2, 0.2))
    scores = {first.id: (-1.0, 0.0), twin.id: (-6.5, 3.0), larger.id: (-6.5, 3.0)}
    monkeypatch.setattr(matching, "score_match", lambda obj, words: matching.Match(obj, *scores[obj.id]))
    scene = {obj.id: obj for obj in (first, twin, larger)}
    assert matching.match_phrase(find_noun_phrases("the black beaker")[0], scene) == [first.id, twin.id]


def test_a_fit_that_hangs_inside_a_measured_container_is_not_believed():
    mug, block = replace(own.measure_shape(make_objects(("mug", 0.5, 0.0))[0]), id="mug_1"), catalogue()["block"]
    floor, (x, y) = type_of(mug).floor, cavity_centre(mug)
    resting, floating = (block.at(x, y, floor + gap) for gap in (0.0, 0.04))
    assert _floats_in_container(floating, [mug, floating])
    assert not _floats_in_container(floating, [mug, resting, floating])
    assert not _floats_in_container(resting, [mug, resting])
