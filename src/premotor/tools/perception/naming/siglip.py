"""SigLIP's embeddings of objects and of their names, and how well the two match."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array
from premotor.tools.model_hub import best_dtype, pretrained
from premotor.tools.perception.preprocessing.masks import Mask

MODEL = "google/siglip-base-patch16-224"
PROMPT = "a photo of a {}."

_SIDE = 224
_TEXT_TOKENS = 64
"""The model was trained with every text padded to this length."""
_BATCH = 16
_CROP_MARGIN = 1.15
_BACKGROUND_FADE, _NEIGHBOUR_FADE = 0.65, 0.9
_BRIGHTNESS, _MIN_GAMMA = 0.8, 0.65
"""The level that an object's bright parts are raised towards, and the strongest curve that is used for it."""

_text_vectors: dict[str, Array] = {}


@cache
def _model() -> Any:
    from transformers import SiglipModel

    return pretrained(SiglipModel, MODEL, dtype=best_dtype("cpu")).eval()


@cache
def _tokenizer() -> Any:
    from transformers import AutoTokenizer

    return pretrained(AutoTokenizer, MODEL, "spiece.model")


def crop(rgb: NDArray[np.uint8], mask: Mask, neighbours: Mask, turn: float) -> NDArray[np.uint8]:
    """A square picture of one object, turned by that many degrees, brightened if dim, and with all else faded.

    The table stays faintly visible as context. The `neighbours` are faded more, or they would lend it their names.
    """
    rotation = cv2.getRotationMatrix2D((0, 0), turn, 1.0)[:, :2]
    pixels = np.argwhere(mask)[:, ::-1] @ rotation.T
    zoom = _SIDE / (_CROP_MARGIN * (np.ptp(pixels, axis=0).max() + 1))
    transform = np.c_[zoom * rotation, _SIDE / 2 - zoom * (pixels.min(axis=0) + pixels.max(axis=0)) / 2]
    picture = cv2.warpAffine(rgb, transform, (_SIDE, _SIDE), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    fades = np.where(mask, 0, np.where(neighbours, _NEIGHBOUR_FADE, _BACKGROUND_FADE)).astype(np.float32)
    warped = cv2.warpAffine(fades, transform, (_SIDE, _SIDE), borderValue=1)
    brightest = np.clip(np.percentile(rgb[mask].max(axis=1), 90) / 255, 0.05, 0.95)
    gamma = np.clip(np.log(_BRIGHTNESS) / np.log(brightest), _MIN_GAMMA, 1.0)
    fade = cv2.GaussianBlur(warped, (0, 0), max(1.5, 0.7 * zoom))[..., None]
    return np.asarray(255 * ((picture / 255) ** gamma * (1 - fade) + fade), np.uint8)


def embed_images(crops: Sequence[NDArray[np.uint8]]) -> Array:
    """One unit vector for each crop."""
    import torch

    pixels = torch.from_numpy(np.stack(crops) / 127.5 - 1).permute(0, 3, 1, 2).to(_model().dtype)
    with torch.inference_mode():
        return _unit([_model().vision_model(pixel_values=batch).pooler_output for batch in pixels.split(_BATCH)])


def embed_names(names: Sequence[str]) -> Array:
    """One unit vector for each name."""
    import torch

    if new := [name for name in dict.fromkeys(names) if name not in _text_vectors]:
        texts = [PROMPT.format(name) for name in new]
        tokens = _tokenizer()(
            texts, padding="max_length", max_length=_TEXT_TOKENS, truncation=True, return_tensors="pt"
        )
        with torch.inference_mode():
            batches = tokens["input_ids"].split(_BATCH)
            vectors = _unit([_model().text_model(input_ids=batch).pooler_output for batch in batches])
        _text_vectors.update(zip(new, vectors, strict=True))
    return np.array([_text_vectors[name] for name in names])


def logits(images: Array, names: Array) -> Array:
    """The model's logit for each pair, shape (images, names). A good match is above about -4."""
    return images @ names.T * float(_model().logit_scale.detach().float().exp()) + float(_model().logit_bias.detach())


def _unit(batches: list[Any]) -> Array:
    import torch

    return np.array(torch.nn.functional.normalize(torch.cat(batches).double()).numpy())
