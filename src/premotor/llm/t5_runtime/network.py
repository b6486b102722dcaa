"""T5's forward pass for one prompt, with a cache of the decoder's keys and values."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import torch
from torch import Tensor
from torch.nn import functional

KeysAndValues = tuple[Tensor, Tensor]
"""Each has the shape (sequences, heads, tokens, features of a head)."""


@dataclass(frozen=True)
class T5Settings:
    """What the weights' shapes do not show. The first five fields are named as in the model's `config.json`.

    Attributes:
        feed_forward_proj: "gated-gelu" for flan-t5, or "relu" for the original T5.
        output_scale: Multiplies the decoder's output before the last layer.
    """

    num_heads: int
    layer_norm_epsilon: float
    relative_attention_max_distance: int
    decoder_start_token_id: int
    feed_forward_proj: str
    output_scale: float


@dataclass(frozen=True)
class DecoderState:
    """What the decoder has computed so far, for each of its blocks.

    Attributes:
        prompt: The keys and values of the encoded prompt, which all sequences share.
        written: Those of the tokens so far; empty before the first.
    """

    prompt: list[KeysAndValues]
    written: list[KeysAndValues] = field(default_factory=list)

    def select(self, rows: Sequence[int]) -> "DecoderState":
        """Return the state of the given sequences. One may be chosen several times."""
        return replace(self, written=[(keys[list(rows)], values[list(rows)]) for keys, values in self.written])

    def truncate(self, length: int) -> "DecoderState":
        """Return the state after only the first `length` tokens."""
        return replace(self, written=[(keys[:, :, :length], values[:, :, :length]) for keys, values in self.written])


class T5:
    """A T5 encoder and decoder.

    Args:
        weights: By their names in transformers' `T5ForConditionalGeneration`.
        settings: The rest of its configuration.
    """

    def __init__(self, weights: Mapping[str, Tensor], settings: T5Settings) -> None:
        self.weights, self.settings = weights, settings

    def encode(self, tokens: Sequence[int]) -> DecoderState:
        """Encode a prompt, and return the decoder's state before its first token."""
        hidden = functional.embedding(torch.tensor([tokens]), self.weights["shared.weight"])
        bias = self._position_bias("encoder", 0, len(tokens))
        for block in self._blocks("encoder"):
            normed, attention = self._norm(hidden, f"{block}.0.layer_norm"), f"{block}.0.SelfAttention"
            hidden = hidden + self._attend(normed, attention, self._project(normed, attention), bias)
            hidden = hidden + self._feed_forward(hidden, f"{block}.1")
        hidden = self._norm(hidden, "encoder.final_layer_norm")
        return DecoderState([self._project(hidden, f"{block}.1.EncDecAttention") for block in self._blocks("decoder")])

    def decode(self, tokens: Sequence[Sequence[int]], state: DecoderState) -> tuple[Tensor, DecoderState]:
        """Extend each sequence by its tokens, of which all have equally many.

        Returns:
            The log-probabilities of what follows each token, shape (sequences, tokens, vocabulary); and the new state.
        """
        hidden = functional.embedding(torch.tensor(tokens), self.weights["shared.weight"])
        start = state.written[0][0].shape[2] if state.written else 0
        bias, written = self._position_bias("decoder", start, start + hidden.shape[1]), []
        for index, block in enumerate(self._blocks("decoder")):
            normed, attention = self._norm(hidden, f"{block}.0.layer_norm"), f"{block}.0.SelfAttention"
            keys, values = self._project(normed, attention)
            if state.written:
                earlier_keys, earlier_values = state.written[index]
                keys, values = torch.cat([earlier_keys, keys], 2), torch.cat([earlier_values, values], 2)
            written.append((keys, values))
            hidden = hidden + self._attend(normed, attention, (keys, values), bias)
            normed = self._norm(hidden, f"{block}.1.layer_norm")
            hidden = hidden + self._attend(normed, f"{block}.1.EncDecAttention", state.prompt[index])
            hidden = hidden + self._feed_forward(hidden, f"{block}.2")
        hidden = self._norm(hidden, "decoder.final_layer_norm") * self.settings.output_scale
        return self._linear(hidden, "lm_head").float().log_softmax(-1), replace(state, written=written)

    def _blocks(self, stack: str) -> list[str]:
        suffix = ".0.layer_norm.weight"
        count = sum(name.startswith(stack) and name.endswith(suffix) for name in self.weights)
        return [f"{stack}.block.{index}.layer" for index in range(count)]

    def _linear(self, hidden: Tensor, name: str) -> Tensor:
        return functional.linear(hidden, self.weights[f"{name}.weight"])

    def _norm(self, hidden: Tensor, name: str) -> Tensor:
        """Scale to unit root mean square, in float32 whatever the weights' precision."""
        mean_square = hidden.float().square().mean(-1, keepdim=True)
        normed = hidden * torch.rsqrt(mean_square + self.settings.layer_norm_epsilon)
        return self.weights[f"{name}.weight"] * normed.to(hidden.dtype)

    def _split_heads(self, hidden: Tensor) -> Tensor:
        return hidden.unflatten(-1, (self.settings.num_heads, -1)).transpose(1, 2)

    def _project(self, hidden: Tensor, attention: str) -> KeysAndValues:
        keys, values = (self._split_heads(self._linear(hidden, f"{attention}.{part}")) for part in "kv")
        return keys, values

    def _attend(self, hidden: Tensor, attention: str, memory: KeysAndValues, bias: Tensor | None = None) -> Tensor:
        queries = self._split_heads(self._linear(hidden, f"{attention}.q"))
        keys, values = (part.expand(len(queries), -1, -1, -1) for part in memory)
        mixed = functional.scaled_dot_product_attention(queries, keys, values, bias, scale=1.0)  # T5 does not scale.
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{attention}.o")

    def _feed_forward(self, hidden: Tensor, layer: str) -> Tensor:
        normed, dense = self._norm(hidden, f"{layer}.layer_norm"), f"{layer}.DenseReluDense"
        if self.settings.feed_forward_proj == "relu":
            inner = self._linear(normed, f"{dense}.wi").relu()
        else:
            gate = functional.gelu(self._linear(normed, f"{dense}.wi_0"), approximate="tanh")
            inner = gate * self._linear(normed, f"{dense}.wi_1")
        return self._linear(inner, f"{dense}.wo")

    def _position_bias(self, stack: str, start: int, end: int) -> Tensor:
        """Return the attention bias of tokens `start` to `end` for all tokens up to `end`, shape (1, heads, Q, K)."""
        table = self.weights[f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        offsets = torch.arange(end) - torch.arange(start, end)[:, None]
        is_later = offsets > 0
        if stack == "encoder":  # Half of the table is for earlier tokens, and half for later ones.
            bias = table[self._to_buckets(offsets.abs(), len(table) // 2) + is_later * (len(table) // 2)]
        else:
            bias = table[self._to_buckets(offsets.abs(), len(table))].masked_fill(is_later[..., None], -math.inf)
        return bias.permute(2, 0, 1)[None].contiguous()

    def _to_buckets(self, distances: Tensor, count: int) -> Tensor:
        """Half of the buckets hold one distance each. The rest grow logarithmically, up to the greatest distance."""
        exact = count // 2
        growth = torch.log(distances / exact) / math.log(self.settings.relative_attention_max_distance / exact)
        coarse = (exact + (growth * (count - exact)).long()).clamp(max=count - 1)
        return torch.where(distances < exact, distances, coarse)
