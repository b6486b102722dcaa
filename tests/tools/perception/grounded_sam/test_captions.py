"""Grounding DINO's captions are split by their tokens."""

import re

import numpy as np
import pytest
import torch

from premotor.core.errors import InputError
from premotor.tools.perception.grounded_sam.captions import CaptionedBoxDetector

PICTURE = np.zeros((100, 200, 3))


class FindsTeapot(CaptionedBoxDetector):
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
    box_detector = FindsTeapot()
    names = [f"light brown boot with golden laces size {size}" for size in range(39)]
    assert [box.name for box in box_detector.detect_boxes(PICTURE, [*names, "teapot"])] == ["teapot"]
    assert box_detector.lengths == [2 + 28 * 9, 2 + 11 * 9 + 2]


@pytest.mark.parametrize(("count", "lengths"), [(0, []), (127, [256]), (128, [256, 4])])
def test_a_caption_is_filled_to_the_limit(count, lengths):
    box_detector = FindsTeapot()
    box_detector.detect_boxes(PICTURE, [f"nut{index}" for index in range(count)])
    assert box_detector.lengths == lengths


def test_a_name_that_no_caption_holds_is_refused():
    with pytest.raises(InputError, match="256 tokens"):
        FindsTeapot().detect_boxes(PICTURE, ["apple", "very " * 300 + "long"])


def test_a_box_takes_one_whole_name():
    class Fixed(CaptionedBoxDetector):
        def tokenizer(self, caption, **_):
            assert caption == "apple . soup can ."
            return {"offset_mapping": [(0, 0), (0, 5), (6, 7), (8, 12), (13, 16), (17, 18), (0, 0)]}

        def _predict(self, rgb, caption):
            logits = torch.tensor([[9.0, 0, 9, 3, 1, 9, 9], [9, -5, 9, -5, -5, 9, 9]])
            return logits, torch.tensor([[0.5, 0.5, 0.2, 0.4]] * 2)

    (box,) = Fixed().detect_boxes(np.zeros((100, 200, 3)), ["apple", "soup can"])
    assert (box.name, box.corners) == ("soup can", pytest.approx((80, 30, 120, 70)))
