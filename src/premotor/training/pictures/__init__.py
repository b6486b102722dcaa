"""The data and recipes of the two networks that work on pictures: the inpainter and the policy."""
