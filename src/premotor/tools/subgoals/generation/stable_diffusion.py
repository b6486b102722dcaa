"""The paper's sub-goal generator: Stable Diffusion inpaints the pick and then the place, guided by a ControlNet."""

import numpy as np
import torch
from diffusers import ControlNetModel, StableDiffusionControlNetInpaintPipeline
from PIL import Image
from scipy import ndimage

from premotor.core.errors import ModelError
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, Mask
from premotor.tools.subgoals.generation.compositing import dilate
from premotor.tools.subgoals.generation.interface import MoveLayers

_STEPS = 20
_STRENGTH = 0.75
"""How much of the pasted picture is noised away. Starting from it keeps the object's own colours."""
_CONTEXT = 16
"""The pixels round the painted area that the model also sees."""
_COLOR_EDGE, _HEIGHT_EDGE = 25, 0.006
"""Neighbouring pixels that differ by more than this, out of 255 or in metres, make an edge for the ControlNet."""


class StableDiffusionInpainter:
    """A `SubgoalGenerator` that paints colour only. Its heights are those of cut and paste."""

    def __init__(self, checkpoint: str, controlnet: str) -> None:
        """Load a checkpoint and a ControlNet for edges, each by its folder or its name on the Hugging Face Hub.

        Raises:
            ModelError: If either cannot be loaded.
        """
        device, dtype = ("cuda", torch.float16) if torch.cuda.is_available() else ("cpu", torch.float32)
        try:
            control_model = ControlNetModel.from_pretrained(controlnet, dtype=dtype)
            self._pipeline = StableDiffusionControlNetInpaintPipeline.from_pretrained(
                checkpoint, controlnet=control_model, dtype=dtype
            ).to(device)
        except (OSError, ValueError) as error:
            cause = str(error).splitlines()[0]
            raise ModelError(f"could not load {checkpoint} with the ControlNet {controlnet}: {cause}") from error
        self._pipeline.set_progress_bar_config(disable=True)
        self._image_side = self._pipeline.unet.config.sample_size * self._pipeline.vae_scale_factor

    def imagine(self, layers: MoveLayers, name: str, seed: int) -> HeightMap:
        """Paint the table where the object was, and then the named object where it goes."""
        generator = torch.Generator().manual_seed(seed)
        cleared = self._inpaint(layers.background, layers.hole, "an empty table top, seen from above", generator)
        object_mask = layers.cover > 0.5
        draft = cleared.patched(layers.pasted, object_mask)
        return self._inpaint(draft, object_mask, f"a {name}, seen from above", generator)

    def _inpaint(self, draft: HeightMap, mask: Mask, prompt: str, generator: torch.Generator) -> HeightMap:
        """Repaint the masked pixels, from a square crop round them that is scaled to the model's size."""
        if not mask.any():
            return draft
        crop = _square_around(mask)
        image, mask_image, control_image = (
            Image.fromarray(layer[crop]).convert("RGB").resize((self._image_side, self._image_side))
            for layer in (draft.rgb, dilate(mask, 1) * np.uint8(255), _find_edges(draft) * np.uint8(255))
        )
        (painted,) = self._pipeline(
            prompt,
            image=image,
            mask_image=mask_image,
            control_image=control_image,
            num_inference_steps=_STEPS,
            strength=_STRENGTH,
            generator=generator,
        ).images
        rgb = draft.rgb.copy()
        crop_height, crop_width, _ = rgb[crop].shape
        rgb[crop] = np.asarray(painted.resize((crop_width, crop_height), Image.Resampling.BOX))
        return draft.patched(HeightMap(rgb, draft.height), mask)


def _find_edges(picture: HeightMap) -> Mask:
    color_edges = ndimage.morphological_gradient(picture.rgb, (2, 2, 1)).max(axis=2) > _COLOR_EDGE
    height_edges = ndimage.morphological_gradient(picture.height, 2) > _HEIGHT_EDGE
    return color_edges | height_edges


def _square_around(mask: Mask) -> tuple[slice, ...]:
    """Return the rows and columns of a square within the picture that holds the mask and some context."""
    (bounds,) = ndimage.find_objects(mask.astype(int))
    side = min(max(span.stop - span.start for span in bounds) + 2 * _CONTEXT, *SHAPE)
    crop = []
    for span, picture_side in zip(bounds, SHAPE, strict=True):
        start = np.clip((span.start + span.stop - side) // 2, 0, picture_side - side)
        crop.append(slice(start, start + side))
    return tuple(crop)
