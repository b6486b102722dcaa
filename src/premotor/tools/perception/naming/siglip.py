"""Runs SigLIP, which embeds images of objects and their names in one space, and scores how well the two match."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import cv2
import numpy as np

from premotor.core.arrays import Array
from premotor.core.cache import load_or_compute
from premotor.tools.compute import choose_device, choose_dtype, inference
from premotor.tools.model_hub import PINNED, WEIGHTS_FILE, fetch, load_pretrained
from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask

if TYPE_CHECKING:
    import torch
    from transformers import PreTrainedModel, PreTrainedTokenizerBase

MODEL = "google/siglip-base-patch16-224"
PROMPT = "a photo of a {}."

_INPUT_SIDE, _PATCH_SIDE = 224, 16  # px.
_TEXT_TOKENS = 64  # The model was trained with every text padded to this length.
_BATCH_SIZE = 6

_CROP_RATIO = 1.15  # A crop's side over the object's extent.
_TABLE_FADE, _NEIGHBOUR_FADE = 0.65, 0.9  # How far each is faded towards white.
_MIN_FADE_BLUR, _FADE_BLUR = 1.5, 0.7  # The fade's edge is blurred by so many pixels of the crop, or of the image.
_BRIGHT_PERCENTILE = 90  # An object's bright parts are measured at this percentile,
_BRIGHTNESS_RANGE = (0.05, 0.95)  # clipped to this range,
_TARGET_BRIGHTNESS = 0.8  # and raised towards this level
_MIN_GAMMA = 0.65  # by a curve that is no stronger than this.
_REMEMBERED_NAMES = 1024


def crop(rgb: Rgb, mask: Mask, neighbours: Mask, degrees: float) -> Rgb:
    """Make the model's square input image of one object: rotated, brightened if it is dim, and with all else faded.

    Args:
        rgb: The whole image, shape (H, W, 3).
        mask: The object's pixels.
        neighbours: The pixels of other objects. The table stays faintly visible as context, but these are faded more,
            or they would lend the object their names.
        degrees: The anticlockwise rotation to apply.
    """
    size = (_INPUT_SIDE, _INPUT_SIDE)
    rotation = cv2.getRotationMatrix2D((0, 0), degrees, 1.0)[:, :2]
    pixels = np.argwhere(mask)[:, ::-1] @ rotation.T
    zoom = _INPUT_SIDE / (_CROP_RATIO * (np.ptp(pixels, axis=0).max() + 1))
    transform = np.c_[zoom * rotation, _INPUT_SIDE / 2 - zoom * (pixels.min(axis=0) + pixels.max(axis=0)) / 2]
    image = cv2.warpAffine(rgb, transform, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)

    fades = np.where(mask, 0, np.where(neighbours, _NEIGHBOUR_FADE, _TABLE_FADE)).astype(np.float32)
    warped_fades = cv2.warpAffine(fades, transform, size, borderValue=1)
    fade = cv2.GaussianBlur(warped_fades, (0, 0), max(_MIN_FADE_BLUR, _FADE_BLUR * zoom))[..., None]

    brightness = np.clip(np.percentile(rgb[mask].max(axis=1), _BRIGHT_PERCENTILE) / 255, *_BRIGHTNESS_RANGE)
    gamma = np.clip(np.log(_TARGET_BRIGHTNESS) / np.log(brightness), _MIN_GAMMA, 1.0)
    return np.asarray(255 * ((image / 255) ** gamma * (1 - fade) + fade), np.uint8)


def embed_images(crops: Sequence[Rgb]) -> Array:
    """Embed the results of `crop`, and return one unit vector in each row."""
    import torch

    model = _load_image_model()
    pixels = torch.from_numpy(np.stack(crops) / 127.5 - 1).permute(0, 3, 1, 2).to(model.dtype).to(model.device)
    with inference():
        return _normalize([model(pixel_values=batch).pooler_output for batch in pixels.split(_BATCH_SIZE)])


def embed_patches(rgb: Rgb) -> torch.Tensor:
    """Return the last layer's features of a whole image, shape (768, H / 16, W / 16). The image is not resized."""
    import torch

    model = _load_image_model()
    pixels = torch.from_numpy(rgb / 127.5 - 1).permute(2, 0, 1)[None].to(model.dtype).to(model.device)
    with inference():
        features = model(pixel_values=pixels, interpolate_pos_encoding=True).last_hidden_state[0]
    return features.T.reshape(-1, *(side // _PATCH_SIDE for side in rgb.shape[:2])).cpu().float().clone()


def embed_names(names: Sequence[str]) -> Array:
    """Embed each name within `PROMPT`, and return one unit vector in each row. They are cached on disk."""
    return np.array([embed_text(PROMPT.format(name)) for name in names])


def compute_logits(images: Array, names: Array) -> Array:
    """Return the model's logit for each pair of embeddings, shape (images, names). A good match is above about -4."""
    scale, bias = _load_logit_parameters()
    return images @ names.T * scale + bias


def unload_text_model() -> None:
    """Free the text model's 340 MB. Only a name that is not in the cache needs it, and loads it again."""
    _load_text_model.cache_clear()


@lru_cache(maxsize=_REMEMBERED_NAMES)
def embed_text(text: str) -> Array:
    """Embed any text as a unit vector. It is cached on disk."""

    def compute() -> dict[str, Array]:
        model = _load_text_model()
        tokens = _load_tokenizer()(
            [text], padding="max_length", max_length=_TEXT_TOKENS, truncation=True, return_tensors="pt"
        )
        with inference():
            return {"embedding": _normalize([model(input_ids=tokens["input_ids"].to(model.device)).pooler_output])[0]}

    return np.array(load_or_compute("names", (PINNED[MODEL].revision, text), compute)["embedding"])


@cache
def _load_logit_parameters() -> tuple[float, float]:
    from safetensors import safe_open

    with safe_open(fetch(MODEL), "numpy") as weights:
        return math.exp(weights.get_tensor("logit_scale").item()), weights.get_tensor("logit_bias").item()


@cache
def _load_image_model() -> PreTrainedModel:
    return _load_half("SiglipVisionModel")


@cache
def _load_text_model() -> PreTrainedModel:
    return _load_half("SiglipTextModel")


def _load_half(class_name: str) -> PreTrainedModel:
    import transformers

    device = choose_device()
    model = load_pretrained(getattr(transformers, class_name), MODEL, WEIGHTS_FILE, dtype=choose_dtype(device))
    return model.to(device).eval()


@cache
def _load_tokenizer() -> PreTrainedTokenizerBase:
    from transformers import AutoTokenizer

    return load_pretrained(AutoTokenizer, MODEL, "spiece.model")


def _normalize(batches: list[torch.Tensor]) -> Array:
    import torch

    return np.array(torch.nn.functional.normalize(torch.cat(batches).cpu().double()).numpy())
