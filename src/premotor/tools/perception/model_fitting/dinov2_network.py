"""DINOv2's forward pass in torch alone, which spares every run the import of transformers. A test compares the two."""

import json
import math

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from premotor.tools.compute import choose_device, choose_dtype
from premotor.tools.model_hub import fetch


class Dinov2:
    """The vision transformer, on the best device of this machine.

    Args:
        name: The pinned model on the hub.
        side: The side of the square images that it will be given, in pixels.
    """

    def __init__(self, name: str, side: int) -> None:
        self._config = json.loads(fetch(name, "config.json").read_bytes())
        weights = load_file(fetch(name))
        positions = _resize_positions(weights.pop("embeddings.position_embeddings"), side // self._config["patch_size"])
        self._device = choose_device()
        self._dtype = choose_dtype(self._device)
        self._weights = {name: tensor.to(self._device, self._dtype) for name, tensor in weights.items()}
        self._positions = positions.to(self._device, self._dtype)

    def embed(self, pixels: Tensor) -> Tensor:
        """Return the class token of each normalised image in a batch of shape (N, 3, side, side), on the CPU."""
        projection = self._parameters("embeddings.patch_embeddings.projection")
        patches = functional.conv2d(pixels.to(self._device, self._dtype), *projection, self._config["patch_size"])
        class_tokens = self._weights["embeddings.cls_token"].expand(len(pixels), -1, -1)
        hidden = torch.cat([class_tokens, patches.flatten(2).transpose(1, 2)], 1) + self._positions
        for index in range(self._config["num_hidden_layers"]):
            hidden = self._run_block(hidden, f"encoder.layer.{index}")
        return self._norm(hidden[:, 0], "layernorm").cpu()

    def _run_block(self, hidden: Tensor, block: str) -> Tensor:
        normed, heads = self._norm(hidden, f"{block}.norm1"), self._config["num_attention_heads"]
        queries, keys, values = (
            self._linear(normed, f"{block}.attention.attention.{part}").unflatten(-1, (heads, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        mixed = functional.scaled_dot_product_attention(queries, keys, values).transpose(1, 2).flatten(2)
        attended = self._linear(mixed, f"{block}.attention.output.dense")
        hidden = hidden + attended * self._weights[f"{block}.layer_scale1.lambda1"]
        inner = functional.gelu(self._linear(self._norm(hidden, f"{block}.norm2"), f"{block}.mlp.fc1"))
        return hidden + self._linear(inner, f"{block}.mlp.fc2") * self._weights[f"{block}.layer_scale2.lambda1"]

    def _parameters(self, layer: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{layer}.weight"], self._weights[f"{layer}.bias"]

    def _linear(self, hidden: Tensor, layer: str) -> Tensor:
        return functional.linear(hidden, *self._parameters(layer))

    def _norm(self, hidden: Tensor, layer: str) -> Tensor:
        return functional.layer_norm(
            hidden, hidden.shape[-1:], *self._parameters(layer), self._config["layer_norm_eps"]
        )


def _resize_positions(positions: Tensor, patches: int) -> Tensor:
    """Resample the position embeddings, shape (1, 1 + rows * columns, features), to a grid of `patches` a side."""
    rows = math.isqrt(positions.shape[1] - 1)
    grid = positions[:, 1:].unflatten(1, (rows, rows)).permute(0, 3, 1, 2)
    resized = functional.interpolate(grid, (patches, patches), mode="bicubic", align_corners=False)
    return torch.cat([positions[:, :1], resized.flatten(2).transpose(1, 2)], 1)
