"""Plan Diffuser's detector, geometry, generators and policy, with the shipped weights."""

import json
import math
from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch
from support import scene, things

from premotor.core.faults import Fault
from premotor.core.footprints import clash
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import tasks, truth
from premotor.envs.ravens.demonstrations import demonstrate
from premotor.envs.ravens.world import RavensWorld
from premotor.language.terms import read, write
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.perception.tracking import identify
from premotor.tools.placement.stepwise import next_step
from premotor.tools.subgoals.checks import flaws
from premotor.tools.subgoals.color_substitution import substitute
from premotor.tools.subgoals.generation import factory
from premotor.tools.subgoals.generation.compositing import sketch
from premotor.tools.subgoals.view import resting, see

DETECTOR = TopDownDetector(ur5e_types())
TABLE = (("red block", 0.4, 0.3), ("red block", 0.6, 0.3), ("blue block", 0.4, 0.0), ("green bowl", 0.5, -0.3))


def view_of(objects):
    return see(DETECTOR, truth.look(RavensWorld(objects, ur5e_types()))[0], {})


def followed(plan, first):
    """The steps' ids, and the scene after them."""
    now, moved = dict(first), []
    while step := next_step(read(plan), first, now):
        now[step.id] = step.ends[0]
        moved.append(step.id)
        assert len(moved) < 12
        assert not any(clash(a, b) for a in now.values() for b in now.values() if a is not b)
    return moved, now


@pytest.mark.parametrize("seed", range(3))
def test_every_object_of_a_crowded_table_is_detected(seed):
    objects = tasks.bowls(Random(seed), "unseen", horizon=10).things
    seen = view_of(objects).scene.values()
    assert len(seen) == 26
    for thing in objects:
        twins = [other for other in seen if (other.type, other.colors) == (thing.type, thing.colors)]
        assert min(math.dist(thing.position, twin.position) for twin in twins) < 0.004


def test_relations_are_read_from_the_picture():
    view = view_of(things(("red bowl", 0.5, 0.2), ("red block", 0.5, 0.2), ("tray", 0.5, -0.2), ("apple", 0.45, -0.2)))
    assert sorted(resting(view.scene)) == [("apple_1", "in", "tray_1"), ("red_block_1", "in", "red_bowl_1")]


def test_a_swap_parks_one_object():
    first = scene(*TABLE)
    moved, now = followed("swap(red_block_1, blue_block_1)", first)
    assert len(moved) == 3
    assert math.dist(now["red_block_1"].position, first["blue_block_1"].position) < 0.001
    assert math.dist(now["blue_block_1"].position, first["red_block_1"].position) < 0.001


@pytest.mark.parametrize(
    ("plan", "steps"),
    [
        ("put(blue_block_1, offset(left, 6 cm))", 1),
        ("put(type(block), side(right))", 2),
        ("put(color(red), other_side)", 2),
        ("arrange(type(block), stack)", 2),
        ("arrange(type(block), line)", 3),
        ("put(blue_block_1, table)", 1),
        ("put(blue_block_1, at(0.5, -0.3))", 1),
    ],
)
def test_goals_are_met_once(plan, steps):
    assert len(followed(plan, scene(*TABLE[:2], ("blue block", 0.4, -0.1), TABLE[3]))[0]) == steps


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ("put(color(red), in(green_bowl_1))", "a bowl holds one object"),
        ("put(blue_block_1, at(0.9, 0.4))", "cannot reach"),
        ("put(blue_block_1, at(0.6, 0.3))", "red_block_2 would be in the way"),
        ("put(green_bowl_1, in(blue_block_1))", "not a container"),
    ],
)
def test_a_step_that_cannot_be_made_is_refused(plan, words):
    with pytest.raises(Fault, match=words):
        followed(plan, scene(*TABLE))


@pytest.mark.parametrize(
    ("asked", "used"),
    [
        ("put(color(pink, type(block)), table)", "put(color(red, type(block)), table)"),
        ("put(color(yellow, type(block)), table)", None),
        ("put(except(all, color(pink)), table)", None),
        ("put(color(pink, type(block)), on(any(color(red, type(block)))))", None),
    ],
)
def test_only_a_near_colour_stands_in_and_it_is_told(asked, used):
    plan, notes = substitute(read(asked), scene(*TABLE))
    assert (write(plan), len(notes)) == (used or asked, bool(used))


@pytest.mark.parametrize("name", ["diffusion", "cut-paste"])
def test_an_imagined_picture_shows_the_one_move_and_a_wrong_one_is_caught(name):
    before = view_of(things(*TABLE))
    start, end = before.scene["blue_block_1"], before.scene["blue_block_1"].resting(0.5, -0.3, 0.004)
    layers = sketch(before.picture, before.masks[start.id], start, end)
    picture = factory.generator(name).imagine(layers, "blue block", 0)
    after = see(DETECTOR, picture, before.scene | {end.id: end})
    assert (flaws(before, end, after), resting(after.scene)) == ([], [("blue_block_1", "in", "green_bowl_1")])
    assert picture.height[after.masks[end.id]].mean() == pytest.approx(0.044, abs=0.002)
    assert not (picture.differs(before.picture) & ~layers.region).any()
    doubled = picture.patched(before.picture, before.masks[start.id])
    assert "a new object, blue block 2" in flaws(before, end, see(DETECTOR, doubled, after.scene))[0]


def test_the_policy_finds_each_move_from_two_pictures():
    task = tasks.packing(Random("test"), ur5e_types(), ["mustard bottle", "mug", "orange"])
    demos = list(demonstrate(task, ur5e_types(), Random(0), extra=4))
    assert len(demos) > 4
    for demo in demos:
        action = factory.policy(None).act(demo.before, demo.after)
        arm = complex(demo.start.x - action.pick[0], demo.start.y - action.pick[1]) * np.exp(1j * action.turn)
        assert abs(complex(*action.place[:2]) + arm - complex(demo.end.x, demo.end.y)) < 0.008
        assert action.pick[2] > demo.start.bottom


def test_the_stable_diffusion_pipeline_runs_on_a_tiny_random_model():
    """It shows that the real pipeline is called rightly, and nothing of the pictures' quality."""
    import diffusers
    from transformers import CLIPTextConfig, CLIPTextModel, CLIPTokenizer

    torch.manual_seed(0)
    blocks = {"block_out_channels": (8, 8), "layers_per_block": 1, "norm_num_groups": 2}
    down, up = ("DownBlock2D", "CrossAttnDownBlock2D"), ("CrossAttnUpBlock2D", "UpBlock2D")
    unet = diffusers.UNet2DConditionModel(
        sample_size=8, down_block_types=down, up_block_types=up, cross_attention_dim=8, attention_head_dim=2, **blocks
    )
    coder = {"down_block_types": ("DownEncoderBlock2D",) * 2, "up_block_types": ("UpDecoderBlock2D",) * 2}
    Path("vocab.json").write_text(json.dumps({"<|startoftext|>": 0, "<|endoftext|>": 1, "a</w>": 2}))
    Path("merges.txt").write_text("#version: 0.2\n")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2, "num_hidden_layers": 1}
    diffusers.StableDiffusionPipeline(
        diffusers.AutoencoderKL(**coder, **blocks),
        CLIPTextModel(CLIPTextConfig(vocab_size=3, bos_token_id=0, eos_token_id=1, **sizes)),
        CLIPTokenizer.from_pretrained(".", model_max_length=16),
        unet,
        diffusers.DDIMScheduler(steps_offset=1, clip_sample=False),
        safety_checker=None,
        feature_extractor=None,
        requires_safety_checker=False,
    ).save_pretrained("sd")
    diffusers.ControlNetModel.from_unet(unet, conditioning_embedding_out_channels=(4, 4)).save_pretrained("guide")

    before = view_of(things(*TABLE))
    start = identify(things(*TABLE), before.scene)["blue_block_1"]
    layers = sketch(before.picture, before.masks[start.id], start, start.resting(0.7, 0.0, 0.0))
    picture = factory.generator(factory.checked_generator("sd:sd,guide")).imagine(layers, "blue block", 0)
    painted = (picture.rgb != layers.pasted.rgb).any(axis=2)
    assert painted[layers.hole].mean() > 0.9 and painted[layers.cover > 0.9].mean() > 0.9
    assert not painted[~layers.region].any()
    assert np.array_equal(picture.height[layers.cover > 0.9], layers.pasted.height[layers.cover > 0.9])
