"""Loads Grounding DINO and SAM, through transformers or from their original checkpoints."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from premotor.tools.compute import choose_device, inference
from premotor.tools.model_hub import load_pretrained
from premotor.tools.perception.grounded_sam.captions import CaptionedBoxDetector
from premotor.tools.perception.grounded_sam.interfaces import BoxDetector, Segmenter
from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask

if TYPE_CHECKING:
    import torch


@lru_cache(maxsize=1)
def load_box_detector(name: str) -> BoxDetector:
    """Load Grounding DINO from a Hugging Face repository, a local folder or a `.pth` file. It stays loaded."""
    if name.endswith(".pth"):
        from premotor.tools.perception.grounded_sam.pth_checkpoints import CheckpointDino

        return CheckpointDino(name)
    return TransformersDino(name)


@lru_cache(maxsize=1)
def load_segmenter(name: str) -> Segmenter:
    """Load SAM from a Hugging Face repository, a local folder or a `.pth` file. It stays loaded."""
    if name.endswith(".pth"):
        from premotor.tools.perception.grounded_sam.pth_checkpoints import CheckpointSam

        return CheckpointSam(name)
    return TransformersSam(name)


class TransformersDino(CaptionedBoxDetector):
    """Grounding DINO, as transformers implements it."""

    def __init__(self, name: str) -> None:
        from transformers import AutoProcessor, GroundingDinoForObjectDetection

        self._model = load_pretrained(GroundingDinoForObjectDetection, name).to(choose_device()).eval()
        self._processor = load_pretrained(AutoProcessor, name, "tokenizer_config.json")
        self.tokenizer = self._processor.tokenizer

    def _predict(self, rgb: Rgb, caption: str) -> tuple[torch.Tensor, torch.Tensor]:
        inputs = self._processor(images=rgb, text=caption, return_tensors="pt").to(choose_device())
        with inference():
            outputs = self._model(**inputs)
        return outputs.logits[0], outputs.pred_boxes[0]


class TransformersSam:
    """SAM, as transformers implements it."""

    def __init__(self, name: str) -> None:
        from transformers import SamModel, SamProcessor

        self._model = load_pretrained(SamModel, name).to(choose_device()).eval()
        self._processor = load_pretrained(SamProcessor, name, "preprocessor_config.json")

    def segment_boxes(self, rgb: Rgb, boxes: Sequence[Sequence[float]]) -> list[Mask]:
        """Return a mask for each box, as `Segmenter.segment_boxes` does."""
        input_boxes = [[list(map(float, box)) for box in boxes]]
        inputs = self._processor(images=rgb, input_boxes=input_boxes, return_tensors="pt")
        with inference():
            tensors = {name: inputs[name].float().to(choose_device()) for name in ("pixel_values", "input_boxes")}
            low_resolution = self._model(**tensors, multimask_output=False).pred_masks.cpu()
        sizes = inputs["original_sizes"], inputs["reshaped_input_sizes"]
        masks = self._processor.image_processor.post_process_masks(low_resolution, *sizes)[0]
        return list(np.asarray(masks[:, 0], bool))
