"""Sequence packing: several short examples share a row, so that a batch of mixed lengths needs little padding.

T5's positions are relative, so with masks that keep the examples apart the loss is the same as without packing.
"""

import math
from collections.abc import Sequence

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import T5ForConditionalGeneration

IGNORED_LABEL = -100
"""The label that the loss skips, which marks padding."""

_EXAMPLES_PER_ROW = 5
"""With more, attention across the whole row costs more than the padding that is saved."""
_START_TOKEN = 0

TokenPair = tuple[list[int], list[int]]
"""The tokens of a prompt and of its reply."""


def pack(examples: Sequence[TokenPair]) -> dict[str, torch.Tensor]:
    """Share examples out among rows of about equal length. A token's "segment" is its example's number in the row."""
    rows: list[list[TokenPair]] = [[] for _ in range(math.ceil(len(examples) / _EXAMPLES_PER_ROW))]
    for example in sorted(examples, key=lambda pair: -len(pair[0]) - len(pair[1])):
        overlaps = [sum(len(example[side]) * len(pair[side]) for pair in row for side in (0, 1)) for row in rows]
        rows[overlaps.index(min(overlaps))].append(example)

    def join(parts: list[list[list[int]]], padding: int) -> torch.Tensor:
        joined = [torch.tensor([value for part in row for value in part]) for row in parts]
        return pad_sequence(joined, batch_first=True, padding_value=padding)

    def segments(side: int) -> torch.Tensor:
        return join([[[index] * len(pair[side]) for index, pair in enumerate(row)] for row in rows], -1)

    return {
        "input_ids": join([[prompt for prompt, _ in row] for row in rows], 0),
        "input_segments": segments(0),
        "decoder_input_ids": join([[[_START_TOKEN, *reply[:-1]] for _, reply in row] for row in rows], 0),
        "decoder_segments": segments(1),
        "labels": join([[reply for _, reply in row] for row in rows], IGNORED_LABEL),
    }


def packed_loss(model: T5ForConditionalGeneration, batch: dict[str, torch.Tensor]) -> torch.Tensor:
    """Return the mean loss for each token of the replies in a batch from `pack`."""
    prompts, replies = batch["input_segments"], batch["decoder_segments"]

    def mask(queries: torch.Tensor, keys: torch.Tensor, is_causal: bool = False) -> torch.Tensor:
        is_visible = queries[:, None, :, None] == keys[:, None, None, :]
        is_visible = is_visible.tril() if is_causal else is_visible
        return torch.where(is_visible, 0.0, torch.finfo(model.dtype).min / 2).to(model.dtype)

    encoded = model.encoder(batch["input_ids"], attention_mask=mask(prompts, prompts))
    output = model(
        encoder_outputs=encoded,
        attention_mask=mask(replies, prompts),
        decoder_input_ids=batch["decoder_input_ids"],
        decoder_attention_mask=mask(replies, replies, is_causal=True),
        labels=batch["labels"],
        use_cache=False,
    )
    loss: torch.Tensor = output.loss
    return loss
