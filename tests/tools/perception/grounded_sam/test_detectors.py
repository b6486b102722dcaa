"""Grounding DINO's weights are not available here: a tiny random one tests its loading, and boxes are scripted."""

import math

import numpy as np
import own
import pytest
import torch
import transformers
from support import Scripted, make_objects

import premotor
from premotor.core.objects.catalogue import catalogue
from premotor.core.objects.object_type import ObjectType, Part
from premotor.tools.perception.grounded_sam import captions, models
from premotor.tools.perception.grounded_sam.detectors import SamRefinedDetector
from premotor.tools.perception.grounded_sam.interfaces import Box

SAM = "facebook/sam-vit-base"
STAPLER = ObjectType("stapler", (0.12, 0.035, 0.05), 0.1, (Part("box", (0.12, 0.035, 0.05), (0, 0, 0), (30, 30, 40)),))
OBJECTS = [STAPLER.at(0.5, 0.15, 0, 0.4), *make_objects(("apple", 0.5, -0.15))]
MODELS = [STAPLER, catalogue()["apple"]]


def make_box_around(frame, obj, name):
    points = frame.points()
    is_near = np.linalg.norm(points[..., :2] - obj.position[:2], axis=2) < 0.08
    rows, columns = np.nonzero(is_near & (points[..., 2] > 0.01) & (frame.depth > 0))
    return Box(name, 0.6, (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1))


@pytest.mark.usefixtures("no_report")
def test_a_look_widens_the_vocabulary_and_the_real_sams_mask_gives_the_shape(monkeypatch):
    frame = own.render_frame(OBJECTS, MODELS)

    class Boxes:
        def detect_boxes(self, rgb, names):
            found = [make_box_around(frame, obj, obj.type) for obj in OBJECTS]
            return found if "stapler" in names else []

    monkeypatch.setattr(models, "load_box_detector", lambda name: Boxes())
    model = Scripted(replies=['look("stapler")', "swap(stapler_1, apple_1)", "accept"])
    result = premotor.run("swap them", capture=own.save_capture(frame), detector="grounded-sam", model=model)
    assert result.outcome == "planned", result.dialogue
    assert "unknown 1 (0.50, 0.15) and unknown 2" in result.dialogue[1]["text"]
    assert "I see stapler 1 (0.50, 0.15) and apple 1 (0.50, -0.15)." in result.dialogue[3]["text"]


def test_the_real_sam_fills_the_holes_in_a_default_mask(detector):
    clean, holed = (own.render_frame(OBJECTS[1:], noise=noise) for noise in (0, 0.001))
    (true,) = detector.detect([clean])
    row, column = np.argwhere(true.masks[0]).mean(axis=0).astype(int)
    holed.depth[row - 7 : row + 7, column - 7 : column + 7] = 0
    (plain,), (refined,) = (
        variant.detect([holed]) for variant in (detector, SamRefinedDetector(detector, models.load_segmenter(SAM)))
    )
    hole = np.s_[row - 4 : row + 4, column - 4 : column + 4]
    assert (plain.masks[0][hole].any(), refined.masks[0][hole].all()) == (False, True)
    assert (refined.masks[0] & true.masks[0]).sum() > 0.8 * (refined.masks[0] | true.masks[0]).sum()
    assert math.dist(refined.obj.position, OBJECTS[1].position) < 0.004


@pytest.mark.parametrize("method", ["multitalk", "plan-diffuser"])
@pytest.mark.usefixtures("no_report")
def test_tiny_random_models_load_and_run_for_both_methods(method, monkeypatch):
    torch.manual_seed(0)
    swin = transformers.SwinConfig(embed_dim=8, depths=[1] * 4, num_heads=[1] * 4, out_indices=[2, 3, 4])
    bert = transformers.BertConfig(hidden_size=8, num_hidden_layers=1, num_attention_heads=1, intermediate_size=8)
    sizes = {"d_model": 32, "encoder_ffn_dim": 16, "decoder_ffn_dim": 16, "encoder_layers": 1, "decoder_layers": 2}
    dino = transformers.GroundingDinoConfig(backbone_config=swin, text_config=bert.to_dict(), num_queries=3, **sizes)
    transformers.GroundingDinoForObjectDetection(dino).save_pretrained("dino")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", "apple", "soup", "can"]
    tokenizer = transformers.BertTokenizer(
        {word: 1012 if word == "." else 96 + 2 * at for at, word in enumerate(words)}
        | {"[CLS]": 101, "[SEP]": 102, "[UNK]": 99}
    )
    images = transformers.GroundingDinoImageProcessorPil(size={"shortest_edge": 224, "longest_edge": 320})
    transformers.GroundingDinoProcessor(images, tokenizer).save_pretrained("dino")
    vision = {
        "hidden_size": 8,
        "num_hidden_layers": 1,
        "num_attention_heads": 1,
        "mlp_dim": 8,
        "global_attn_indexes": [],
    }
    transformers.SamModel(transformers.SamConfig(vision_config=vision)).save_pretrained("sam")
    transformers.SamProcessor(transformers.SamImageProcessorPil()).save_pretrained("sam")
    monkeypatch.setattr(captions, "MIN_SCORE", 0)
    boxes = models.TransformersDino("dino").detect_boxes(np.zeros((60, 80, 3), np.uint8), ["apple", "soup can"])
    assert len(boxes) == 3 and all(box.name in ("apple", "soup can") and box.corners[2] > 0 for box in boxes)
    result = premotor.run("hi", method, detector="grounded-sam:dino,sam", model=Scripted(replies=['say("hello")']))
    assert (result.outcome, result.dialogue[1]["text"][:5]) == ("answered", "I see")
