"""Grounding DINO's boxes and SAM's masks, through transformers and on a GPU if there is one."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import numpy as np

from premotor.core.errors import InputError
from premotor.tools.model_hub import pretrained

MIN_SCORE = 0.3

MAX_CAPTION_TOKENS = 256
"""Grounding DINO cuts a longer caption off. The tokens that start and end it count too."""


class Box(NamedTuple):
    """`corners` are the left, top, right and bottom, in pixels."""

    name: str
    score: float
    corners: tuple[float, ...]


class Grounder(Protocol):
    def boxes(self, rgb: Any, names: Sequence[str]) -> list[Box]: ...


class Segmenter(Protocol):
    def masks(self, rgb: Any, boxes: Sequence[Sequence[float]]) -> list[Any]: ...


@lru_cache(maxsize=1)
def grounder(name: str) -> Grounder:
    if name.endswith(".pth"):
        from premotor.tools.perception.grounded_sam.pth_checkpoints import OriginalDino

        return OriginalDino(name)
    return _Dino(name)


@lru_cache(maxsize=1)
def segmenter(name: str) -> Segmenter:
    if name.endswith(".pth"):
        from premotor.tools.perception.grounded_sam.pth_checkpoints import OriginalSam

        return OriginalSam(name)
    return _Sam(name)


def device() -> str:
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


class Captioned:
    """Scores each box against each whole name, where the usual decoding would run two names together."""

    tokenizer: Any

    def _predict(self, rgb: Any, caption: str) -> tuple[Any, Any]:
        """Each query's logit for each token, and its centre and sides as shares of the picture's."""
        raise NotImplementedError

    def boxes(self, rgb: Any, names: Sequence[str]) -> list[Box]:
        found = []
        for some in self._batches(names):
            caption = _caption(some)
            logits, places = self._predict(rgb, caption)
            chances = logits.float().sigmoid().cpu().numpy()
            spans = np.array(self.tokenizer(caption, return_offsets_mapping=True)["offset_mapping"])[: chances.shape[1]]
            ends = np.cumsum([len(name) + 3 for name in some]) - 3
            tokens = [
                np.flatnonzero((spans[:, 0] >= end - len(name)) & (spans[:, 1] <= end) & (spans[:, 1] > 0))
                for name, end in zip(some, ends, strict=True)
            ]
            scores = np.stack([chances[:, own].sum(axis=1) / max(len(own), 1) for own in tokens], axis=1)
            middles, sides = np.split(places.float().cpu().numpy() * np.tile(rgb.shape[1::-1], 2), 2, axis=1)
            corners = np.c_[middles - sides / 2, middles + sides / 2].tolist()
            for query in np.flatnonzero(scores.max(axis=1) >= MIN_SCORE):
                found.append(Box(some[scores[query].argmax()], float(scores[query].max()), tuple(corners[query])))
        return sorted(found, key=lambda box: -box.score)

    def _batches(self, names: Sequence[str]) -> Iterator[Sequence[str]]:
        """Split the names, in order, into the fewest runs whose captions the model reads to the end."""
        while names:
            size = len(names)
            if not self._fits(names):
                size = bisect_left(range(1, len(names)), True, key=lambda end: not self._fits(names[:end]))
            if size == 0:
                raise InputError(
                    f'the name "{names[0]:.40}..." is over Grounding DINO\'s {MAX_CAPTION_TOKENS} tokens; shorten it'
                )
            yield names[:size]
            names = names[size:]

    def _fits(self, names: Sequence[str]) -> bool:
        tokens = self.tokenizer(_caption(names), return_offsets_mapping=True, verbose=False)["offset_mapping"]
        return len(tokens) <= MAX_CAPTION_TOKENS


def _caption(names: Sequence[str]) -> str:
    return " ".join(f"{name} ." for name in names)


class _Dino(Captioned):
    def __init__(self, name: str) -> None:
        from transformers import AutoProcessor, GroundingDinoForObjectDetection

        self._model = pretrained(GroundingDinoForObjectDetection, name).to(device()).eval()
        self._processor = pretrained(AutoProcessor, name, "tokenizer_config.json")
        self.tokenizer = self._processor.tokenizer

    def _predict(self, rgb: Any, caption: str) -> tuple[Any, Any]:
        import torch

        inputs = self._processor(images=rgb, text=caption, return_tensors="pt").to(device())
        with torch.inference_mode():
            outputs = self._model(**inputs)
        return outputs.logits[0], outputs.pred_boxes[0]


class _Sam:
    def __init__(self, name: str) -> None:
        from transformers import SamModel, SamProcessor

        self._model = pretrained(SamModel, name).to(device()).eval()
        self._processor = pretrained(SamProcessor, name, "preprocessor_config.json")

    def masks(self, rgb: Any, boxes: Sequence[Sequence[float]]) -> list[Any]:
        import torch

        inputs = self._processor(
            images=rgb, input_boxes=[[list(map(float, box)) for box in boxes]], return_tensors="pt"
        )
        with torch.inference_mode():
            given = {name: inputs[name].float().to(device()) for name in ("pixel_values", "input_boxes")}
            coarse = self._model(**given, multimask_output=False).pred_masks.cpu()
        sizes = inputs["original_sizes"], inputs["reshaped_input_sizes"]
        return list(np.asarray(self._processor.image_processor.post_process_masks(coarse, *sizes)[0][:, 0], bool))
