"""Colour augmentation, so that a network trained on the seen colours works on others."""

import torch

# Each gain is uniform from its minimum to the minimum plus its span.
_MIN_BRIGHTNESS_GAIN, _BRIGHTNESS_GAIN_SPAN = 0.7, 0.7
_MIN_CHANNEL_GAIN, _CHANNEL_GAIN_SPAN = 0.9, 0.2


def jitter_colors(pictures: torch.Tensor) -> torch.Tensor:
    """Shuffle and scale each sample's colour channels, in the same way in all its pictures. Heights are unchanged.

    Args:
        pictures: Shape (samples, pictures, 4, H, W), with colours from -1 to 1.
    """
    count = len(pictures)
    colors, heights = pictures[:, :, :3], pictures[:, :, 3:]
    channel_order = torch.rand(count, 3).argsort(1)[:, None, :, None, None].expand_as(colors)
    brightness_gain = _MIN_BRIGHTNESS_GAIN + _BRIGHTNESS_GAIN_SPAN * torch.rand(count, 1, 1, 1, 1)
    channel_gain = _MIN_CHANNEL_GAIN + _CHANNEL_GAIN_SPAN * torch.rand(count, 1, 3, 1, 1)
    jittered = (colors.gather(2, channel_order) + 1) * (brightness_gain * channel_gain) - 1
    return torch.cat([jittered.clamp(max=1), heights], 2)
