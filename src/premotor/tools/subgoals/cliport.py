"""The baseline CLIPort, with SigLIP in CLIP's place: a two-stream policy that is given the request, and no sub-goal.

As in the original, the semantic stream decodes a frozen image encoder's features, multiplies them by the request's
embedding at three resolutions, and takes lateral connections from the spatial stream, which sees colour and height.
It is smaller: one network gives the pick, the query and the key, where the original has three.
"""

from functools import lru_cache
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional

from premotor.robots.cameras.heightmap import HeightMap
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.compute import inference
from premotor.tools.perception.naming import siglip
from premotor.tools.subgoals.transporter import HIDDEN_CHANNELS, BaselineTransporter, Outputs, choose_action
from premotor.tools.subgoals.weights import load_weights

_EMBEDDING_SIZE = 768
_DECODER_CHANNELS = (64, 48, 32, HIDDEN_CHANNELS)
"""At SigLIP's resolution, and after each of three doublings, which end at that of the spatial stream."""


class _DecoderBlock(nn.Module):
    """Conditions the semantic features on the request, doubles their resolution, and fuses the spatial ones in."""

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        self.language = nn.Linear(_EMBEDDING_SIZE, in_channels)
        self.convolution = nn.Conv2d(in_channels, out_channels, 3, padding=1)
        self.lateral = nn.Conv2d(out_channels + HIDDEN_CHANNELS, out_channels, 1)

    def forward(self, semantic: torch.Tensor, spatial: torch.Tensor, request: torch.Tensor) -> torch.Tensor:
        conditioned = self.convolution(semantic * (1 + self.language(request))[:, None, None]).relu()
        doubled = functional.interpolate(conditioned, scale_factor=2, mode="bilinear")
        pooled = functional.avg_pool2d(spatial, spatial.shape[-1] // doubled.shape[-1])
        return torch.Tensor(self.lateral(torch.cat([doubled, pooled], 1)).relu())


class Cliport(nn.Module):
    """The trained part of the policy. SigLIP's outputs are its inputs, so that training computes them only once."""

    request_mean: torch.Tensor
    request_scale: torch.Tensor

    def __init__(self) -> None:
        super().__init__()
        self.spatial = BaselineTransporter()
        self.projection = nn.Conv2d(_EMBEDDING_SIZE, _DECODER_CHANNELS[0], 1)
        self.blocks = nn.ModuleList(map(_DecoderBlock, _DECODER_CHANNELS, _DECODER_CHANNELS[1:]))
        self.register_buffer("request_mean", torch.zeros(_EMBEDDING_SIZE))
        self.register_buffer("request_scale", torch.ones(()))

    def standardize_by(self, requests: torch.Tensor) -> None:
        """Set the scaling from the training requests' embeddings, which differ by little, since their words do."""
        self.request_mean.copy_(requests.mean(0))
        if spread := float((requests - self.request_mean).norm(dim=1).mean()):
            self.request_scale.fill_(1 / spread)

    def forward(self, picture: torch.Tensor, patches: torch.Tensor, request: torch.Tensor) -> Outputs:
        """Return what a `BaselineTransporter` does.

        Args:
            picture: From `HeightMap.channels`, shape (4, H, W).
            patches: From `encode_picture`.
            request: From `encode_request`.
        """
        request = (request - self.request_mean) * self.request_scale
        spatial = self.spatial.extract_features(picture)
        semantic = self.projection(patches[None].float().contiguous(memory_format=torch.channels_last))
        for block in self.blocks:
            semantic = block(semantic, spatial, request)
        return self.spatial.read_out(semantic)


def encode_picture(picture: HeightMap) -> torch.Tensor:
    """Return SigLIP's features of each patch of 16 pixels, with unit variance, shape (768, H / 16, W / 16)."""
    features = siglip.embed_patches(picture.rgb)
    return (features / features.std(0)).bfloat16()


def encode_request(request: str) -> torch.Tensor:
    """Return SigLIP's embedding of a request, shape (768,)."""
    return torch.from_numpy(siglip.embed_text(request)).float()


@inference()
def act(folder: str, picture: HeightMap, request: str) -> PickPlace:
    """Return the baseline's action, with the weights in a folder from `premotor train cliport`."""
    inputs = torch.from_numpy(picture.channels()), encode_picture(picture), encode_request(request)
    return choose_action(picture, _load_network(folder)(*inputs))


@lru_cache(maxsize=2)
def _load_network(folder: str) -> Cliport:
    return load_weights(Cliport(), "cliport", Path(folder))
