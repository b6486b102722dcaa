"""SAM 2.1's masks for point prompts and box prompts."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from premotor.tools.model_hub import best_dtype, pretrained
from premotor.tools.perception.preprocessing.masks import Mask

MODEL = "facebook/sam2.1-hiera-tiny"
INPUT_SIDE = 768
"""In pixels. The model was trained at 1024, which takes twice as long; at 512 it splits objects into their parts."""

_IMAGENET_MEAN = (0.485, 0.456, 0.406)
_IMAGENET_DEVIATION = (0.229, 0.224, 0.225)


@dataclass(frozen=True, eq=False)
class MaskHypothesis:
    """One reading of a prompt.

    Attributes:
        mask: In the picture's own pixels.
        quality: The model's own estimate of its IoU with the true mask.
    """

    mask: Mask
    quality: float


@cache
def _model() -> Any:
    from transformers import Sam2Config, Sam2Model

    config = pretrained(Sam2Config, MODEL)
    config.prompt_encoder_config.image_size = INPUT_SIDE
    config.vision_config.backbone_feature_sizes = [[INPUT_SIDE // stride] * 2 for stride in (4, 8, 16)]
    return pretrained(Sam2Model, MODEL, config=config, dtype=best_dtype("cpu")).eval()


class PromptedImage:
    """A picture that is encoded once and then answers any number of prompts."""

    def __init__(self, rgb: NDArray[np.uint8]) -> None:
        import torch

        self._size = rgb.shape[1], rgb.shape[0]
        resized = cv2.resize(rgb, (INPUT_SIDE, INPUT_SIDE), interpolation=cv2.INTER_CUBIC)
        pixels = torch.from_numpy((resized / 255 - _IMAGENET_MEAN) / _IMAGENET_DEVIATION).permute(2, 0, 1)
        with torch.inference_mode():
            self._embeddings = _model().get_image_embeddings(pixels[None].to(_model().dtype))

    def at_points(self, pixels: Any) -> list[list[MaskHypothesis]]:
        """The model's three readings of each of N x 2 pixels (column, row): about a detail, a part and the whole."""
        return self._decode(input_points=self._scaled(pixels)[None, :, None], multimask_output=True)

    def in_boxes(self, boxes: Any) -> list[MaskHypothesis]:
        """The object that fills each of N x 4 boxes (left, top, right, bottom)."""
        corners = self._scaled(np.reshape(boxes, (-1, 2))).reshape(1, -1, 4)
        return [reading for (reading,) in self._decode(input_boxes=corners, multimask_output=False)]

    def _scaled(self, pixels: Any) -> Any:
        import torch

        return torch.tensor(np.asarray(pixels) / self._size * INPUT_SIDE, dtype=torch.float32)

    def _decode(self, **prompts: Any) -> list[list[MaskHypothesis]]:
        import torch

        with torch.inference_mode():
            output = _model()(image_embeddings=self._embeddings, **prompts)
        logits, qualities = output.pred_masks[0].float().numpy(), output.iou_scores[0].float().numpy()
        return [list(map(self._hypothesis, *reading)) for reading in zip(logits, qualities, strict=True)]

    def _hypothesis(self, logits: Any, quality: float) -> MaskHypothesis:
        mask = cv2.resize(logits, self._size, interpolation=cv2.INTER_LINEAR) > 0
        return MaskHypothesis(mask, float(quality))
