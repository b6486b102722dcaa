"""Turns a list of names into Grounding DINO's captions, and its scores for tokens back into named boxes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.tools.perception.grounded_sam.interfaces import Box
from premotor.tools.perception.preprocessing.images import Rgb

if TYPE_CHECKING:
    import torch
    from transformers import PreTrainedTokenizerBase

MIN_SCORE = 0.3
"""Boxes with a lower score are dropped."""
MAX_CAPTION_TOKENS = 256
"""Grounding DINO cuts a longer caption off. The tokens that start and end it count too."""

_SEPARATOR = " . "


class CaptionedBoxDetector(ABC):
    """A `BoxDetector` that scores each box against each whole name. The usual decoding may run two names together."""

    tokenizer: PreTrainedTokenizerBase

    @abstractmethod
    def _predict(self, rgb: Rgb, caption: str) -> tuple[torch.Tensor, torch.Tensor]:
        """Return each query's logit for each token, and its box: centre and sides, as shares of the image's size."""

    def detect_boxes(self, rgb: Rgb, names: Sequence[str]) -> list[Box]:
        """Find boxes for the names, most confident first. The model is run again if they do not fit in one caption.

        Raises:
            InputError: If one name alone is too long for a caption.
        """
        boxes = []
        for batch in self._split_into_captions(names):
            logits, relative_boxes = self._predict(rgb, _write_caption(batch))
            scores = self._score_names(logits.float().sigmoid().cpu().numpy(), batch)
            centres, sides = np.split(relative_boxes.float().cpu().numpy() * np.tile(rgb.shape[1::-1], 2), 2, axis=1)
            corners = np.c_[centres - sides / 2, centres + sides / 2].tolist()
            for query in np.flatnonzero(scores.max(axis=1) >= MIN_SCORE):
                boxes.append(Box(batch[scores[query].argmax()], float(scores[query].max()), tuple(corners[query])))
        return sorted(boxes, key=lambda box: -box.score)

    def _score_names(self, probabilities: Array, names: Sequence[str]) -> Array:
        """Average each query's probabilities over the tokens of each name. The result has shape (queries, names)."""
        offsets = self.tokenizer(_write_caption(names), return_offsets_mapping=True)["offset_mapping"]
        token_starts, token_ends = np.array(offsets)[: probabilities.shape[1]].T
        scores, start = [], 0
        for name in names:
            # The special tokens have the span (0, 0).
            tokens = np.flatnonzero((token_starts >= start) & (token_ends <= start + len(name)) & (token_ends > 0))
            scores.append(probabilities[:, tokens].sum(axis=1) / max(len(tokens), 1))
            start += len(name) + len(_SEPARATOR)
        return np.stack(scores, axis=1)

    def _split_into_captions(self, names: Sequence[str]) -> Iterator[Sequence[str]]:
        """Split the names, in order, into the fewest runs whose captions the model reads to the end."""
        while names:
            size = len(names)
            if not self._fits_in_caption(names):
                size = bisect_left(range(1, len(names)), True, key=lambda end: not self._fits_in_caption(names[:end]))
            if size == 0:
                raise InputError(
                    f'the name "{names[0]:.40}..." is over Grounding DINO\'s {MAX_CAPTION_TOKENS} tokens; shorten it'
                )
            yield names[:size]
            names = names[size:]

    def _fits_in_caption(self, names: Sequence[str]) -> bool:
        tokens = self.tokenizer(_write_caption(names), return_offsets_mapping=True, verbose=False)["offset_mapping"]
        return len(tokens) <= MAX_CAPTION_TOKENS


def _write_caption(names: Sequence[str]) -> str:
    """Write a caption such as "apple . soup can ."."""
    return "".join(name + _SEPARATOR for name in names).rstrip()
