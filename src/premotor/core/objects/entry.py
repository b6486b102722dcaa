"""One object in a user's folder, and how it is named after its file."""

import re
from dataclasses import dataclass
from pathlib import Path

from premotor.core.names import fold, name_words

_CATALOGUE_NUMBER = re.compile(r"[\W\d_]*(?:[^\w.,]|_|[.,](?!\d))(?=[^\W_])|0\d+(?=[^\W\d_])")
"""Digits that start a file's name and stand apart from it, or are padded with zeros."""
_MEASURE = re.compile(r"(?<![\d.,])(?:[1-9]\d*|\d+[.,]\d+)[-_ ](?:mm|cm|inch|ml|cl|kg|oz)(?![^\W_])")
"""A number with its unit. One letter is no unit here, because of YCB's `073-m_lego_duplo`."""


@dataclass(frozen=True)
class ObjectEntry:
    """One object in a user's folder: its files, and what the objects sheet says of it.

    Attributes:
        name: Lower-case words, without a catalogue number.
        mesh: Its mesh file, if it has one.
        photos: Its photos, if it has no mesh.
        stamp: Text that changes when those files do.
        mass: In kilograms; 0 if it is not given.
        scale: The metres in one unit of the mesh.
        up: The mesh's axis that points up; empty if it is not given.
        kinds: The categories that it belongs to.
        split: The evaluation split that it belongs to, such as "unseen"; empty if it is not given.
        label: All the words of its file's or folder's name, with any catalogue number.
    """

    name: str
    mesh: Path | None
    photos: tuple[Path, ...]
    stamp: str
    mass: float = 0.0
    scale: float = 1.0
    up: str = ""
    kinds: tuple[str, ...] = ()
    split: str = ""
    label: str = ""


def name_from_stem(stem: str) -> str:
    """Name an object after its file, without a catalogue number: `011_Banana` is "banana", and `7up` stays "7up"."""
    stem = fold(stem)
    start = number.end() if (number := _CATALOGUE_NUMBER.match(stem)) else 0
    if measure := _MEASURE.search(stem):
        start = min(start, measure.start())
    if not any(map(str.isalpha, stem)):
        start = 0
    return label_from_stem(stem[start:])


def label_from_stem(stem: str) -> str:
    """Return all the words of a file's name, in lower case and with single spaces."""
    return " ".join(name_words(stem))
