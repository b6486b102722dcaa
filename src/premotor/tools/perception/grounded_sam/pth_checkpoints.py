"""Grounding DINO and SAM from their original `.pth` checkpoints, through the makers' own packages."""

import importlib
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numpy as np
import torch
from PIL import Image

from premotor.core.errors import InputError
from premotor.tools.perception.grounded_sam.models import Captioned, device

_SAMS = {768: "vit_b", 1024: "vit_l", 1280: "vit_h"}
_DINOS = {96: "GroundingDINO_SwinT_OGC", 128: "GroundingDINO_SwinB_cfg"}
"""Each by the width of its first layer."""


def _module(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except (ImportError, RuntimeError) as error:  # torchvision raises the second beside a torch that it does not fit.
        raise InputError(
            f'a .pth checkpoint needs an extra and a matching torchvision: pip install ".[originals]" ({error})'
        ) from error


def _checkpoint(file: str, first: str, kinds: dict[int, str], what: str) -> tuple[dict[str, Any], str]:
    """Only tensors are unpickled."""
    try:
        saved = torch.load(file, map_location="cpu", weights_only=True)
        weights = {name.removeprefix("module."): value for name, value in saved.get("model", saved).items()}
        return weights, kinds[len(weights[first])]
    except (OSError, UnpicklingError, RuntimeError, EOFError, AttributeError, KeyError) as error:
        raise InputError(f"{file}: not a checkpoint of {what}") from error


class _Bert(torch.nn.Module):
    """The package's own wrapper calls three methods that transformers 5 has removed. This one needs none."""

    def __init__(self, bert_model: Any) -> None:
        super().__init__()
        self.config, self.embeddings = bert_model.config, bert_model.embeddings
        self.encoder, self.pooler = bert_model.encoder, bert_model.pooler

    def forward(self, attention_mask: torch.Tensor, **tokens: torch.Tensor) -> dict[str, torch.Tensor]:
        """The mask says for each token which others it attends to."""
        states = self.embeddings(**tokens)
        barred = (~attention_mask.bool())[:, None] * torch.finfo(states.dtype).min
        return {"last_hidden_state": self.encoder(states, attention_mask=barred).last_hidden_state}


class OriginalDino(Captioned):
    def __init__(self, file: str) -> None:
        package = _module("groundingdino.models.GroundingDINO.groundingdino")
        weights, kind = _checkpoint(file, "backbone.0.patch_embed.proj.weight", _DINOS, "Grounding DINO")
        configs = Path(_module("groundingdino.config").__file__).parent
        package.BertModelWarper = _Bert
        with redirect_stdout(sys.stderr):
            config = _module("groundingdino.util.slconfig").SLConfig.fromfile(str(configs / f"{kind}.py"))
            config.device, config.use_checkpoint, config.use_transformer_ckpt = device(), False, False
            self._model = package.build_groundingdino(config)
        if missing := self._model.load_state_dict(weights, strict=False).missing_keys:
            raise InputError(f"{file}: not a whole checkpoint of Grounding DINO; it lacks {missing[0]}")
        self._model.to(device()).eval()
        self.tokenizer = self._model.tokenizer

    def _predict(self, rgb: Any, caption: str) -> tuple[Any, Any]:
        scale = min(800 / min(rgb.shape[:2]), 1333 / max(rgb.shape[:2]))
        size = round(rgb.shape[1] * scale), round(rgb.shape[0] * scale)
        pixels = np.asarray(Image.fromarray(rgb).resize(size, Image.Resampling.BILINEAR)) / 255
        normal = torch.tensor((pixels - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225), dtype=torch.float32)
        with torch.inference_mode():
            outputs = self._model(normal.permute(2, 0, 1)[None].to(device()), captions=[caption])
        return outputs["pred_logits"][0], outputs["pred_boxes"][0]


class OriginalSam:
    def __init__(self, file: str) -> None:
        package = _module("segment_anything")
        weights, kind = _checkpoint(file, "image_encoder.patch_embed.proj.weight", _SAMS, "SAM")
        (model := package.sam_model_registry[kind]()).load_state_dict(weights)
        self._predictor = package.SamPredictor(model.to(device()))

    def masks(self, rgb: Any, boxes: Sequence[Sequence[float]]) -> list[Any]:
        self._predictor.set_image(rgb)
        return [self._predictor.predict(box=np.array(box), multimask_output=False)[0][0] for box in boxes]
