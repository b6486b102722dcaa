"""The project's DINOv2 code, held to the results of transformers."""

import numpy as np
import torch
from transformers import AutoModel

from premotor.tools.model_hub import load_pretrained
from premotor.tools.perception.model_fitting import dinov2, dinov2_network


def test_the_embeddings_are_those_of_transformers(monkeypatch):
    monkeypatch.setenv("PREMOTOR_DEVICE", "cpu")
    monkeypatch.setattr(dinov2_network, "choose_dtype", lambda _: torch.float32)
    pixels = torch.randn(3, 3, dinov2.CROP_SIDE, dinov2.CROP_SIDE, generator=torch.Generator().manual_seed(0))
    with torch.inference_mode():
        own = dinov2_network.Dinov2(dinov2.MODEL, dinov2.CROP_SIDE).embed(pixels)
        expected = load_pretrained(AutoModel, dinov2.MODEL)(pixel_values=pixels).pooler_output
    torch.testing.assert_close(own, expected, atol=1e-3, rtol=0)


def test_a_crop_centres_the_object_and_blacks_out_the_rest():
    rgb, mask = np.full((200, 300, 3), 200, np.uint8), np.zeros((200, 300), bool)
    mask[0:40, 100:180] = True
    rows, columns = np.nonzero(dinov2.crop(rgb, mask)[..., 0] > 100)
    assert abs(rows.mean() - 56) < 1.5 and abs(columns.mean() - 56) < 1.5
    assert abs(np.ptp(columns) / np.ptp(rows) - 2) < 0.1
