"""RoBERTa's forward pass with a LoRA adapter, in plain torch, since transformers takes seconds to import.

Training and judging share it. The base weights are mapped from their file, and never change.
"""

from collections.abc import Callable, Mapping, Sequence

import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import functional

from premotor.llm.analyzer import BASE_MODEL, VERDICTS
from premotor.llm.analyzer.encoding import HINTS, EncodedPair
from premotor.tools.model_hub import fetch

MAX_TOKENS = 512
"""The base model has no position beyond these."""

_LAYERS = 6
_HEADS = 12
_WIDTH = 768
_PADDING = 1
"""The padding token. Positions are counted from the number after it."""
_PROJECTIONS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
"""Each of these has an adapter, in every layer."""
_ADAPTER_SCALE = 2.0
_CONTRADICTION, _ENTAILMENT, _NEUTRAL = range(3)
"""The base model's classes."""
_WORD_EMBEDDINGS = "embeddings.word_embeddings.weight"


class CrossEncoder:
    """Scores each of `VERDICTS` for pairs of a request and an account.

    Attributes:
        adapter: The tuned weights: the low-rank factors, an embedding of each hint, and the last layer.
    """

    def __init__(self, dtype: torch.dtype) -> None:
        """Load the base model, whose products are computed in `dtype`. `adapter` is left for the caller to set."""
        self.adapter: Mapping[str, Tensor] = {}
        self._dtype = dtype
        # The file is mapped twice, so that the pages which have been converted are given back.
        self._base = _read_weights(lambda name: not name.startswith("embeddings."), dtype)
        self._base |= _read_weights(lambda name: name.startswith("embeddings."), torch.float32)

    def create_adapter(self, rank: int) -> dict[str, Tensor]:
        """Return untrained weights, with which entailment is acceptance and the base's other classes are objections."""
        adapter = {"hints": torch.zeros(len(HINTS), _WIDTH)}
        for name in (f"encoder.layer.{layer}.{name}" for layer in range(_LAYERS) for name in _PROJECTIONS):
            outputs, inputs = self._base[f"{name}.weight"].shape
            adapter[f"{name}.down"] = torch.randn(rank, inputs) / (3 * inputs) ** 0.5
            adapter[f"{name}.up"] = torch.zeros(outputs, rank)
        classes = self._base["classifier.out_proj.weight"].float()
        objection = (classes[_CONTRADICTION] + classes[_NEUTRAL]) / 2
        adapter["verdicts.weight"] = torch.stack([classes[_ENTAILMENT], *[objection] * (len(VERDICTS) - 1)])
        adapter["verdicts.bias"] = torch.zeros(len(VERDICTS))
        return adapter

    def score(self, pairs: Sequence[EncodedPair]) -> Tensor:
        """Return the logits, shape (pairs, verdicts). No pair may be longer than `MAX_TOKENS`."""
        length = max(len(pair.tokens) for pair in pairs)
        tokens = torch.tensor([pair.tokens + [_PADDING] * (length - len(pair.tokens)) for pair in pairs])
        hints = torch.zeros(len(pairs), length, len(HINTS))
        for row, pair in enumerate(pairs):
            true = [(position, hint) for position, indices in enumerate(pair.hints) for hint in indices]
            hints[row, [position for position, _ in true], [hint for _, hint in true]] = 1

        hidden = self._embed(tokens, hints)
        mask = (tokens != _PADDING)[:, None, None, :]
        for layer in range(_LAYERS):  # Only the first token is read in the end, so the last layer skips the others.
            queries = hidden[:, :1] if layer == _LAYERS - 1 else hidden
            hidden = self._run_layer(f"encoder.layer.{layer}", queries, hidden, mask)
        dense = functional.linear(
            hidden[:, 0], self._base["classifier.dense.weight"], self._base["classifier.dense.bias"]
        )
        weight, bias = self.adapter["verdicts.weight"], self.adapter["verdicts.bias"]
        return functional.linear(dense.float().tanh(), weight.float(), bias.float())

    def _embed(self, tokens: Tensor, hints: Tensor) -> Tensor:
        positions = self._base["embeddings.position_embeddings.weight"][_PADDING + 1 :][: tokens.shape[1]]
        summed = (
            self._base[_WORD_EMBEDDINGS][tokens] + positions + self._base["embeddings.token_type_embeddings.weight"]
        )
        normalized = self._normalize("embeddings", summed)
        return (normalized + hints @ self.adapter["hints"].float()).to(self._dtype)

    def _run_layer(self, layer: str, queries: Tensor, hidden: Tensor, mask: Tensor) -> Tensor:
        query, key, value = (
            self._project(f"{layer}.attention.self.{name}", inputs).unflatten(-1, (_HEADS, -1)).transpose(1, 2)
            for name, inputs in (("query", queries), ("key", hidden), ("value", hidden))
        )
        attended = functional.scaled_dot_product_attention(query.float(), key.float(), value.float(), mask)
        mixed = self._project(f"{layer}.attention.output.dense", attended.transpose(1, 2).flatten(2).to(self._dtype))
        hidden = self._normalize(f"{layer}.attention.output", queries + mixed)
        widened = functional.gelu(self._project(f"{layer}.intermediate.dense", hidden))
        return self._normalize(f"{layer}.output", hidden + self._project(f"{layer}.output.dense", widened))

    def _project(self, name: str, inputs: Tensor) -> Tensor:
        down, up = self.adapter[f"{name}.down"].to(self._dtype), self.adapter[f"{name}.up"].to(self._dtype)
        rows = inputs.flatten(0, -2)
        base = functional.linear(rows, self._base[f"{name}.weight"], self._base[f"{name}.bias"])
        return base.addmm_(rows @ down.T, up.T, alpha=_ADAPTER_SCALE).unflatten(0, inputs.shape[:-1])

    def _normalize(self, name: str, hidden: Tensor) -> Tensor:
        weight, bias = self._base[f"{name}.LayerNorm.weight"], self._base[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(hidden, (_WIDTH,), weight, bias)


def _read_weights(is_wanted: Callable[[str], bool], dtype: torch.dtype) -> dict[str, Tensor]:
    with safe_open(fetch(BASE_MODEL), "pt") as file:
        names = {key.removeprefix("roberta."): key for key in file.keys()}  # noqa: SIM118 - it is not a mapping
        return {name: file.get_tensor(key).to(dtype) for name, key in names.items() if is_wanted(name)}
