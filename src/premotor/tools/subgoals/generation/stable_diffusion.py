"""The paper's sub-goal generator: Stable Diffusion inpaints the pick and then the place, guided by a ControlNet."""

from typing import Any

import numpy as np
import torch
from diffusers import ControlNetModel, StableDiffusionControlNetInpaintPipeline
from PIL import Image
from scipy import ndimage

from premotor.core.errors import ModelError
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, Mask
from premotor.tools.subgoals.generation.compositing import Sketch, grown

_STEPS = 20
_STRENGTH = 0.75
"""How much of the pasted picture is noised away. Starting from it keeps the object's own colours."""
_CONTEXT = 16


class StableInpainter:
    """Such a model paints no heights, so they are those of cut and paste. The ControlNet is given edges."""

    def __init__(self, checkpoint: str, controlnet: str) -> None:
        device, dtype = ("cuda", torch.float16) if torch.cuda.is_available() else ("cpu", torch.float32)
        kind: Any = StableDiffusionControlNetInpaintPipeline
        try:
            guide = ControlNetModel.from_pretrained(controlnet, dtype=dtype)
            self._pipeline = kind.from_pretrained(checkpoint, controlnet=guide, dtype=dtype).to(device)
        except (OSError, ValueError) as error:
            cause = str(error).splitlines()[0]
            raise ModelError(f"could not load {checkpoint} with the ControlNet {controlnet}: {cause}") from error
        self._pipeline.set_progress_bar_config(disable=True)
        self._side = self._pipeline.unet.config.sample_size * self._pipeline.vae_scale_factor

    def imagine(self, sketch: Sketch, name: str, seed: int) -> HeightMap:
        generator, cover = torch.Generator().manual_seed(seed), sketch.cover > 0.5
        cleared = self._paint(sketch.background, sketch.hole, "an empty table top, seen from above", generator)
        return self._paint(cleared.patched(sketch.pasted, cover), cover, f"a {name}, seen from above", generator)

    def _paint(self, draft: HeightMap, mask: Mask, prompt: str, generator: Any) -> HeightMap:
        if not mask.any():
            return draft
        window = _square_round(mask)
        edges = (ndimage.morphological_gradient(draft.rgb, (2, 2, 1)).max(axis=2) > 25) | (
            ndimage.morphological_gradient(draft.height, 2) > 0.006
        )
        image, region, control = (
            Image.fromarray(layer[window]).convert("RGB").resize((self._side, self._side))
            for layer in (draft.rgb, grown(mask, 1) * np.uint8(255), edges * np.uint8(255))
        )
        options = {"num_inference_steps": _STEPS, "strength": _STRENGTH, "generator": generator}
        (painted,) = self._pipeline(prompt, image=image, mask_image=region, control_image=control, **options).images
        rgb = draft.rgb.copy()
        rgb[window] = np.asarray(painted.resize(rgb[window].shape[1::-1], Image.Resampling.BOX))
        return draft.patched(HeightMap(rgb, draft.height), mask)


def _square_round(mask: Mask) -> tuple[slice, ...]:
    (box,) = ndimage.find_objects(mask.astype(int))
    side = min(max(span.stop - span.start for span in box) + 2 * _CONTEXT, *SHAPE)
    starts = (np.clip((s.start + s.stop - side) // 2, 0, whole - side) for s, whole in zip(box, SHAPE, strict=True))
    return tuple(slice(start, start + side) for start in starts)
