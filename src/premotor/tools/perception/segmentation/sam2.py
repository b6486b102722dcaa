"""Runs SAM 2.1, which returns masks for point prompts and box prompts."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from premotor.tools.compute import choose_device, choose_dtype, inference
from premotor.tools.model_hub import WEIGHTS_FILE, load_pretrained
from premotor.tools.perception.preprocessing.images import Rgb, normalize_imagenet
from premotor.tools.perception.preprocessing.masks import Mask

if TYPE_CHECKING:
    import torch
    from transformers import Sam2Model

MODEL = "facebook/sam2.1-hiera-tiny"
INPUT_SIDE = 768
"""In pixels. The model was trained at 1024, which takes twice as long; at 512 it splits objects into their parts."""

_FEATURE_STRIDES = (4, 8, 16)  # px. Those of the backbone's three feature maps.
_PROMPTS_PER_BATCH = 2  # Each prompt gets its own copy of the image's features, so more are slower on a CPU.


@dataclass(frozen=True, eq=False)
class MaskHypothesis:
    """One of the model's answers to a prompt.

    Attributes:
        mask: In the image's own pixels.
        quality: The model's own estimate of its IoU with the true mask.
    """

    mask: Mask
    quality: float


class PromptedImage:
    """An image that is encoded once, and then answers any number of prompts."""

    def __init__(self, rgb: Rgb) -> None:
        import torch

        self._size = rgb.shape[1], rgb.shape[0]
        resized = np.asarray(cv2.resize(rgb, (INPUT_SIDE, INPUT_SIDE), interpolation=cv2.INTER_CUBIC), np.uint8)
        pixels = torch.from_numpy(normalize_imagenet(resized)).permute(2, 0, 1)
        model = _load_model()
        with inference():
            self._embeddings = model.get_image_embeddings(pixels[None].to(model.device, model.dtype))

    def segment_points(self, pixels: ArrayLike) -> list[list[MaskHypothesis]]:
        """Return three masks for each of (N, 2) pixels (column, row): roughly a detail, a part and the whole."""
        return self._decode("input_points", self._to_input_pixels(pixels)[None, :, None], multimask_output=True)

    def segment_boxes(self, boxes: ArrayLike) -> list[MaskHypothesis]:
        """Return the mask of the object that fills each of (N, 4) boxes (left, top, right, bottom)."""
        corners = self._to_input_pixels(np.reshape(boxes, (-1, 2))).reshape(1, -1, 4)
        return [hypothesis for (hypothesis,) in self._decode("input_boxes", corners, multimask_output=False)]

    def _to_input_pixels(self, pixels: ArrayLike) -> torch.Tensor:
        import torch

        return torch.tensor(np.asarray(pixels) / self._size * INPUT_SIDE, dtype=torch.float32).to(_load_model().device)

    def _decode(self, kind: str, prompts: torch.Tensor, multimask_output: bool) -> list[list[MaskHypothesis]]:
        model, hypotheses = _load_model(), []
        with inference():
            for batch in prompts.split(_PROMPTS_PER_BATCH, dim=1):
                output = model(image_embeddings=self._embeddings, multimask_output=multimask_output, **{kind: batch})
                logits, qualities = (part[0].float().cpu().numpy() for part in (output.pred_masks, output.iou_scores))
                hypotheses += [list(map(self._make_hypothesis, *pair)) for pair in zip(logits, qualities, strict=True)]
        return hypotheses

    def _make_hypothesis(self, logits: NDArray[np.float32], quality: float) -> MaskHypothesis:
        mask = cv2.resize(logits, self._size, interpolation=cv2.INTER_LINEAR) > 0
        return MaskHypothesis(mask, float(quality))


@cache
def _load_model() -> Sam2Model:
    from transformers import Sam2Config, Sam2Model

    config = load_pretrained(Sam2Config, MODEL)
    config.prompt_encoder_config.image_size = INPUT_SIDE
    config.vision_config.backbone_feature_sizes = [[INPUT_SIDE // stride] * 2 for stride in _FEATURE_STRIDES]
    device = choose_device()
    return load_pretrained(Sam2Model, MODEL, WEIGHTS_FILE, config=config, dtype=choose_dtype(device)).to(device).eval()
