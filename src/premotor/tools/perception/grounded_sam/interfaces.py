"""The two models that Grounded SAM chains: one finds boxes for names, and the other draws a mask in each box."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask


class Box(NamedTuple):
    """A named box in an image. `score` is from 0 to 1, and `corners` are its left, top, right and bottom in pixels."""

    name: str
    score: float
    corners: tuple[float, ...]


class BoxDetector(Protocol):
    """An open-vocabulary object detector, such as Grounding DINO."""

    def detect_boxes(self, rgb: Rgb, names: Sequence[str]) -> list[Box]:
        """Find boxes for the names in an image of shape (H, W, 3), most confident first."""
        ...


class Segmenter(Protocol):
    """A segmentation model that takes boxes as prompts, such as SAM."""

    def segment_boxes(self, rgb: Rgb, boxes: Sequence[Sequence[float]]) -> list[Mask]:
        """Return a mask of shape (H, W) for each box, which is given as left, top, right and bottom in pixels."""
        ...
