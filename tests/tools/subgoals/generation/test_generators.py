"""The built-in sub-goal generators, and the check of their pictures."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch
from support import make_objects

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import truth
from premotor.envs.ravens.world import RavensWorld
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.perception.tracking import assign_ids
from premotor.tools.subgoals.checks import find_subgoal_flaws
from premotor.tools.subgoals.generation import factory
from premotor.tools.subgoals.generation.compositing import compose_layers
from premotor.tools.subgoals.view import perceive_view, support_relations

DETECTOR = TopDownDetector(ur5e_types())
TABLE = (("red block", 0.4, 0.3), ("red block", 0.6, 0.3), ("blue block", 0.4, 0.0), ("green bowl", 0.5, -0.3))


def view_of(objects):
    return perceive_view(DETECTOR, truth.render_with_masks(RavensWorld(objects, ur5e_types()))[0], {})


@pytest.mark.parametrize("name", ["diffusion", "cut-paste"])
def test_an_imagined_picture_shows_the_one_move_and_a_wrong_one_is_caught(name):
    before = view_of(make_objects(*TABLE))
    start, end = before.scene["blue_block_1"], before.scene["blue_block_1"].resting(0.5, -0.3, 0.004)
    layers = compose_layers(before.picture, before.masks[start.id], start, end)
    picture = factory.load_generator(name).imagine(layers, "blue block", 0)
    after = perceive_view(DETECTOR, picture, before.scene | {end.id: end})
    assert (find_subgoal_flaws(before, end, after), support_relations(after.scene)) == (
        [],
        [("blue_block_1", "in", "green_bowl_1")],
    )
    assert picture.height[after.masks[end.id]].mean() == pytest.approx(0.044, abs=0.002)
    assert not (picture.differs(before.picture) & ~layers.region).any()
    doubled = picture.patched(before.picture, before.masks[start.id])
    assert (
        "a new object, blue block 2"
        in find_subgoal_flaws(before, end, perceive_view(DETECTOR, doubled, after.scene))[0]
    )


def test_the_stable_diffusion_pipeline_runs_on_a_tiny_random_model():
    """It shows that the real pipeline is called correctly, and nothing of the pictures' quality."""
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

    before = view_of(make_objects(*TABLE))
    start = assign_ids(make_objects(*TABLE), before.scene)["blue_block_1"]
    layers = compose_layers(before.picture, before.masks[start.id], start, start.resting(0.7, 0.0, 0.0))
    picture = factory.load_generator(factory.resolve_generator("sd:sd,guide")).imagine(layers, "blue block", 0)
    painted = (picture.rgb != layers.pasted.rgb).any(axis=2)
    assert painted[layers.hole].mean() > 0.9 and painted[layers.cover > 0.9].mean() > 0.9
    assert not painted[~layers.region].any()
    assert np.array_equal(picture.height[layers.cover > 0.9], layers.pasted.height[layers.cover > 0.9])
