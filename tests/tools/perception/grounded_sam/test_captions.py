"""Grounding DINO's captions are split by their tokens."""

import re

import numpy as np
import pytest
import torch

from premotor.core.errors import InputError
from premotor.tools.perception.grounded_sam.models import Captioned

PICTURE = np.zeros((100, 200, 3))


class FindsTeapot(Captioned):
    """Has a token for each word, reads the first 256, and finds the word "teapot" among them."""

    def __init__(self):
        self.lengths = []

    def tokenizer(self, caption, **_):
        return {"offset_mapping": [(0, 0), *(word.span() for word in re.finditer(r"\S+", caption)), (0, 0)]}

    def _predict(self, rgb, caption):
        tokens = ["start", *caption.split(), "end"]
        self.lengths.append(len(tokens))
        logits = torch.tensor([[9.0 if token == "teapot" else -9.0 for token in tokens[:256]]])
        return logits, torch.tensor([[0.5, 0.5, 0.2, 0.4]])


def test_the_name_after_many_long_ones_is_found():
    grounder = FindsTeapot()
    names = [f"light brown boot with golden laces size {size}" for size in range(39)]
    assert [box.name for box in grounder.boxes(PICTURE, [*names, "teapot"])] == ["teapot"]
    assert grounder.lengths == [2 + 28 * 9, 2 + 11 * 9 + 2]


@pytest.mark.parametrize(("count", "lengths"), [(0, []), (127, [256]), (128, [256, 4])])
def test_a_caption_is_filled_to_the_limit(count, lengths):
    grounder = FindsTeapot()
    grounder.boxes(PICTURE, [f"nut{index}" for index in range(count)])
    assert grounder.lengths == lengths


def test_a_name_that_no_caption_holds_is_refused():
    with pytest.raises(InputError, match="256 tokens"):
        FindsTeapot().boxes(PICTURE, ["apple", "very " * 300 + "long"])
