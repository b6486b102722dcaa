"""What a sub-goal generator is given and what it returns. This module needs only NumPy.

A generator of your own is a class that takes no arguments and has one method:

    class MyGenerator:
        def imagine(self, layers: MoveLayers, name: str, seed: int) -> HeightMap:
            return layers.pasted

Name it with `generator="package.module:MyGenerator"` or `generator="my_file.py:MyGenerator"`.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from premotor.robots.cameras.heightmap import HeightMap, Mask


@dataclass(frozen=True, eq=False)
class MoveLayers:
    """One object's move, as layers of the picture from above. Every array has that picture's 192 x 352 pixels.

    Attributes:
        background: The picture without the object. Its hole is filled from the nearest pixels at the level that it
            stood on.
        hole: The pixels that the object has left.
        control: The object alone on black, at its new pose and height. Colour and height are multiplied by `cover`.
        cover: The share of each pixel that the object covers at its new pose, from 0 to 1.
        pasted: The object pasted onto the background, with hard edges. It is a valid answer as it is.
        region: The pixels that a generator should confine its changes to: the old place and the new, with a border.
    """

    background: HeightMap
    hole: Mask
    control: HeightMap
    cover: NDArray[np.float32]
    pasted: HeightMap
    region: Mask


class SubgoalGenerator(Protocol):
    """Imagines the table after one object has been moved."""

    def imagine(self, layers: MoveLayers, name: str, seed: int) -> HeightMap:
        """Return the whole table from above, after the move.

        The detector is run on the picture. If it finds anything but that one move, this is called again with another
        seed. Once the picture is approved, it is the policy's goal.

        Args:
            layers: The move.
            name: The object's name, such as "red block".
            seed: For any random choice. It counts the pictures of this step that were rejected, from 0.

        Returns:
            A picture of the same size as the layers, with `rgb` in uint8 and `height` in metres.
        """
        ...
