"""Detectors by name. They stay loaded, and their libraries are imported only when needed."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from premotor.core.objects.catalogue import ObjectType
    from premotor.core.scene import SceneObject
    from premotor.robots.interface import Frame
    from premotor.tools.perception.detector import Detection, Detector

DEFAULT = "default"
_FORMS = "default, default+sam[:SAM] or grounded-sam[:DINO,SAM]"
_PARTS = {DEFAULT: (), "default+sam": ("facebook/sam-vit-base",)}
_PARTS["grounded-sam"] = ("IDEA-Research/grounding-dino-tiny", "facebook/sam-vit-base")


class Remembering:
    """A detector that answers from memory when it is given the same frames again, as it is for a capture."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self._key, self._found = b"", list["Detection"]()

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        digest = hashlib.sha256(repr(wanted if getattr(self._detector, "needs_names", False) else ()).encode())
        for frame in frames:
            digest.update(frame.rgb.tobytes() + frame.depth.tobytes() + frame.pose.tobytes())
        if digest.digest() != self._key:
            self._found, self._key = self._detector.detect(frames, wanted), digest.digest()
        return list(self._found)


def checked_detector(name: str) -> str:
    """The name with any path in it made absolute, since a later resume may start elsewhere."""
    kind, colon, rest = str(name).partition(":")
    parts = rest.split(",") if colon else []
    if kind not in _PARTS or (colon and (len(parts) != len(_PARTS[kind]) or not all(parts))):
        raise InputError(f'no detector "{name}"; choose from: {_FORMS}')
    if absent := [part for part in parts if part.endswith(".pth") and not Path(part).is_file()]:
        raise InputError(f"{absent[0]}: no such checkpoint")
    return kind + colon + ",".join(str(Path(part).resolve()) if Path(part).exists() else part for part in parts)


def fr3_detector(
    name: str, folder: str | None, types: Mapping[str, ObjectType] | None = None, hide_meshes: bool = False
) -> Detector:
    """With `hide_meshes` it knows no model and no photo, not even those of the built-in types."""
    from premotor.core.objects.library import fr3_types, photographed
    from premotor.tools.perception.detector import CatalogueDetector
    from premotor.tools.perception.open_detector import OpenDetector

    types, photos = ({}, ()) if hide_meshes else (types or fr3_types(folder), photographed(folder))
    kinds = {model.name: model.kinds for model in (*types.values(), *photos)}  # type: ignore[attr-defined]
    if name.startswith("grounded-sam"):
        return _upon(CatalogueDetector(list(types.values())) if types else None, name, kinds)
    return _upon(OpenDetector(types, photos), name, kinds)


def ur5e_detector(name: str, folder: str | None, types: Mapping[str, ObjectType]) -> Detector:
    from premotor.core.objects.library import photographed
    from premotor.tools.perception.topdown.detector import TopDownDetector

    kinds = {model.name: model.kinds for model in (*types.values(), *photographed(folder))}  # type: ignore[attr-defined]
    return _upon(TopDownDetector(types), name, kinds)


def _upon(default: Detector | None, name: str, kinds: Mapping[str, tuple[str, ...]]) -> Detector:
    kind, _, rest = name.partition(":")
    if default and kind == DEFAULT:
        return default
    from premotor.tools.perception.grounded_sam import detectors, models

    *boxes, masks = rest.split(",") if rest else _PARTS[kind]
    if default and not boxes:
        return detectors.Refined(default, models.segmenter(masks))
    return detectors.GroundedSam(models.grounder(boxes[0]), models.segmenter(masks), default, kinds)
