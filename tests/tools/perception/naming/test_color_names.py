"""Names for the colours that a real camera shows."""

import numpy as np
import pytest

from premotor.tools.perception.naming.colors import name_colors


@pytest.mark.parametrize(
    ("rgb", "word"),
    [
        ((110, 15, 25), "red"),
        ((20, 30, 90), "blue"),
        ((200, 205, 215), "white"),
        ((25, 25, 28), "black"),
        ((120, 80, 50), "brown"),
    ],
)
def test_a_real_cameras_colours_get_their_everyday_words(rgb, word):
    assert name_colors(np.tile(np.uint8(rgb), (50, 1)), np.full(3, 235.0)) == (word,)
