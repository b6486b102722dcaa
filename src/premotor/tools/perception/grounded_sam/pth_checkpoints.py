"""Runs Grounding DINO and SAM from their original `.pth` checkpoints, through their authors' own packages."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from pickle import UnpicklingError
from types import ModuleType
from typing import TYPE_CHECKING

import numpy as np
import torch
from PIL import Image

from premotor.core.errors import InputError
from premotor.tools.compute import choose_device, inference
from premotor.tools.perception.grounded_sam.captions import CaptionedBoxDetector
from premotor.tools.perception.preprocessing.images import Rgb, normalize_imagenet
from premotor.tools.perception.preprocessing.masks import Mask

if TYPE_CHECKING:
    from transformers import BertModel

# Each architecture, by the width of its first layer.
_SAM_VARIANTS = {768: "vit_b", 1024: "vit_l", 1280: "vit_h"}
_DINO_VARIANTS = {96: "GroundingDINO_SwinT_OGC", 128: "GroundingDINO_SwinB_cfg"}

_DINO_SHORT_SIDE, _DINO_MAX_LONG_SIDE = 800, 1333  # px. The size of Grounding DINO's input.


class CheckpointDino(CaptionedBoxDetector):
    """Grounding DINO, from a `.pth` file.

    Raises:
        InputError: If the `groundingdino` package cannot be imported, or the file is not a whole checkpoint of it.
    """

    def __init__(self, file: str) -> None:
        package = _import_optional("groundingdino.models.GroundingDINO.groundingdino")
        first_layer = "backbone.0.patch_embed.proj.weight"
        weights, variant = _load_checkpoint(file, first_layer, _DINO_VARIANTS, "Grounding DINO")
        config_file = Path(str(_import_optional("groundingdino.config").__file__)).with_name(f"{variant}.py")
        vars(package)["BertModelWarper"] = _BertWrapper
        with redirect_stdout(sys.stderr):  # The package prints as it loads.
            config = _import_optional("groundingdino.util.slconfig").SLConfig.fromfile(str(config_file))
            config.device, config.use_checkpoint, config.use_transformer_ckpt = choose_device(), False, False
            self._model = package.build_groundingdino(config)
        if missing := self._model.load_state_dict(weights, strict=False).missing_keys:
            raise InputError(f"{file}: not a whole checkpoint of Grounding DINO; it lacks {missing[0]}")
        self._model.to(choose_device()).eval()
        self.tokenizer = self._model.tokenizer

    def _predict(self, rgb: Rgb, caption: str) -> tuple[torch.Tensor, torch.Tensor]:
        scale = min(_DINO_SHORT_SIDE / min(rgb.shape[:2]), _DINO_MAX_LONG_SIDE / max(rgb.shape[:2]))
        size = round(rgb.shape[1] * scale), round(rgb.shape[0] * scale)
        resized = np.asarray(Image.fromarray(rgb).resize(size, Image.Resampling.BILINEAR))
        pixels = torch.tensor(normalize_imagenet(resized), dtype=torch.float32)
        with inference():
            outputs = self._model(pixels.permute(2, 0, 1)[None].to(choose_device()), captions=[caption])
        return outputs["pred_logits"][0], outputs["pred_boxes"][0]


class CheckpointSam:
    """SAM, from a `.pth` file.

    Raises:
        InputError: If the `segment_anything` package cannot be imported, or the file is not a checkpoint of it.
    """

    def __init__(self, file: str) -> None:
        package = _import_optional("segment_anything")
        weights, variant = _load_checkpoint(file, "image_encoder.patch_embed.proj.weight", _SAM_VARIANTS, "SAM")
        model = package.sam_model_registry[variant]()
        model.load_state_dict(weights)
        self._predictor = package.SamPredictor(model.to(choose_device()))

    def segment_boxes(self, rgb: Rgb, boxes: Sequence[Sequence[float]]) -> list[Mask]:
        """Return a mask for each box, as `Segmenter.segment_boxes` does."""
        self._predictor.set_image(rgb)
        return [self._predictor.predict(box=np.array(box), multimask_output=False)[0][0] for box in boxes]


class _BertWrapper(torch.nn.Module):
    """Replaces the package's own wrapper of BERT, which calls three methods that transformers 5 does not have."""

    def __init__(self, bert_model: BertModel) -> None:
        super().__init__()
        self.config, self.embeddings = bert_model.config, bert_model.embeddings
        self.encoder, self.pooler = bert_model.encoder, bert_model.pooler

    def forward(self, attention_mask: torch.Tensor, **tokens: torch.Tensor) -> dict[str, torch.Tensor]:
        """Encode the tokens. The mask has shape (batch, tokens, tokens), and says which others each one attends to."""
        states = self.embeddings(**tokens)
        additive_mask = (~attention_mask.bool())[:, None] * torch.finfo(states.dtype).min
        return {"last_hidden_state": self.encoder(states, attention_mask=additive_mask).last_hidden_state}


def _import_optional(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except (ImportError, RuntimeError) as error:  # torchvision raises the second if it does not match torch.
        raise InputError(
            f'a .pth checkpoint needs an extra and a matching torchvision: pip install ".[originals]" ({error})'
        ) from error


def _load_checkpoint(
    file: str, first_layer: str, variants: dict[int, str], model_name: str
) -> tuple[dict[str, torch.Tensor], str]:
    """Return a checkpoint's weights, and the variant that its first layer shows. Only tensors are unpickled."""
    try:
        saved = torch.load(file, map_location="cpu", weights_only=True)
        weights = {name.removeprefix("module."): value for name, value in saved.get("model", saved).items()}
        return weights, variants[len(weights[first_layer])]
    except (OSError, UnpicklingError, RuntimeError, EOFError, AttributeError, KeyError) as error:
        raise InputError(f"{file}: not a checkpoint of {model_name}") from error
