"""Detectors by name. They stay loaded, and their libraries are imported only when needed."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from premotor.errors import InputError

if TYPE_CHECKING:
    from collections.abc import Mapping

    from premotor.envs.catalogue import ObjectType
    from premotor.tools.perception.detector import Detector

DEFAULT = "default"
_FORMS = "default, default+sam[:SAM] or grounded-sam[:DINO,SAM]"
_PARTS = {DEFAULT: (), "default+sam": ("facebook/sam-vit-base",)}
_PARTS["grounded-sam"] = ("IDEA-Research/grounding-dino-tiny", "facebook/sam-vit-base")


def checked_detector(name: str) -> str:
    """The name with any path in it made absolute, since a later resume may start elsewhere."""
    kind, colon, rest = str(name).partition(":")
    parts = rest.split(",") if colon else []
    if kind not in _PARTS or (colon and (len(parts) != len(_PARTS[kind]) or not all(parts))):
        raise InputError(f'no detector "{name}"; choose from: {_FORMS}')
    if absent := [part for part in parts if part.endswith(".pth") and not Path(part).is_file()]:
        raise InputError(f"{absent[0]}: no such checkpoint")
    return kind + colon + ",".join(str(Path(part).resolve()) if Path(part).exists() else part for part in parts)


def fr3_detector(name: str, folder: str | None, types: Mapping[str, ObjectType] | None = None) -> Detector:
    from premotor.envs.objects import fr3_types, photographed
    from premotor.tools.perception.detector import CatalogueDetector

    types, photos = types or fr3_types(folder), photographed(folder)
    kinds = {model.name: model.kinds for model in (*types.values(), *photos)}  # type: ignore[attr-defined]
    return _upon(CatalogueDetector(list(types.values()), photos), name, kinds)


def ur5e_detector(name: str, folder: str | None, types: Mapping[str, ObjectType]) -> Detector:
    from premotor.envs.objects import photographed
    from premotor.tools.perception.topdown.detector import TopDownDetector

    kinds = {model.name: model.kinds for model in (*types.values(), *photographed(folder))}  # type: ignore[attr-defined]
    return _upon(TopDownDetector(types), name, kinds)


def _upon(default: Detector, name: str, kinds: Mapping[str, tuple[str, ...]]) -> Detector:
    kind, _, rest = name.partition(":")
    if kind == DEFAULT:
        return default
    from premotor.tools.perception import grounded, grounding

    *boxes, masks = rest.split(",") if rest else _PARTS[kind]
    if not boxes:
        return grounded.Refined(default, grounding.segmenter(masks))
    return grounded.GroundedSam(grounding.grounder(boxes[0]), grounding.segmenter(masks), default, kinds)
