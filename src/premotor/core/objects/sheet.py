"""The objects sheet, `objects.json` or `objects.yaml`, which gives the mass and scale of a folder's objects."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, RootModel, ValidationInfo, field_validator, model_validator
from pydantic.config import JsonDict

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.names import ascii_spellings
from premotor.core.objects.entry import ObjectEntry, label_from_stem, name_from_stem
from premotor.core.scene import KINDS
from premotor.core.validation import FileModel, Number, Text, validate

FORMAT = 1
FILE_NAMES = ("objects.json", "objects.yaml", "objects.yml")
MAX_MASS = 3
"""The arm's payload, in kilograms."""

_EXPECTED_FORM = 'expected an entry for each name, such as {"banana": {"mass_kg": 0.12}}'
_MASS_KEYS = ("mass_kg", "mass", "weight_kg", "weight")
_REMARK_KEYS = (
    *("extents", "extents_m", "faces", "vertices", "uv"),
    *("description", "comment", "note", "notes", "source", "url", "author", "license", "licence", "version"),
)
"""Keys that describe a scan and set nothing. Any key that starts with an underscore is a remark too."""
_TYPO_SIMILARITY = 0.8
"""A key that is this similar to the name of an object with no entry is taken for a misspelling of it."""


def _read_mass(value: object) -> float:
    return documents.read_number(value, "the mass")


def _read_kinds(value: object) -> list[str]:
    return [documents.read_choice(kind, KINDS, "kind") for kind in (value if isinstance(value, list) else [value])]


def _allow_remarks(schema: JsonDict) -> None:
    schema["patternProperties"] = {f"^(_.*|{'|'.join(_REMARK_KEYS)})$": {"description": "A remark, which is ignored."}}


_Mass = Annotated[float, BeforeValidator(_read_mass), Field(json_schema_extra={"minimum": 0, "maximum": MAX_MASS})]
_Kind = Annotated[str, Field(json_schema_extra={"enum": [*KINDS]})]
_Kinds = Annotated[tuple[str, ...], BeforeValidator(_read_kinds, json_schema_input_type=_Kind | list[_Kind])]


class ObjectSettings(FileModel):
    """What the sheet says of one object. Every key is optional."""

    model_config = ConfigDict(json_schema_extra=_allow_remarks)

    name: Text | None = None
    """What to call the object, in place of its file's name."""
    mass_kg: _Mass | None = None
    """Its mass in kilograms. With none, the mass is guessed from its volume."""
    mass: _Mass | None = None
    """Another name for mass_kg."""
    weight_kg: _Mass | None = None
    """Another name for mass_kg."""
    weight: _Mass | None = None
    """Another name for mass_kg."""
    scale: Number = Field(1.0, json_schema_extra={"exclusiveMinimum": 0})
    """The metres in one unit of its mesh: 0.001 for millimetres."""
    kind: _Kinds = ()
    """Another name for kinds, which is ignored if both are given."""
    kinds: _Kinds = ()
    """The categories by which a request can select it. A fruit is food and a snack too."""
    up: Literal["x", "y", "z"] | None = None
    """The axis of its mesh that points up. With none, that is z, or y in a GLB file."""
    split: Annotated[str, BeforeValidator(documents.normalize_words)] = ""
    """The split of an evaluation that it belongs to, such as seen or unseen."""

    @classmethod
    def read_keys(cls, mapping: object) -> dict[str, object]:
        """Drop the remarks. Any other key that is not a setting is refused."""
        if isinstance(mapping, dict):
            mapping = {key: value for key, value in mapping.items() if not _is_remark(key)}
        values = super().read_keys(mapping)
        if "kinds" in values:
            values.pop("kind", None)
        return values

    @field_validator("up", mode="before")
    @classmethod
    def _read_axis(cls, value: object) -> str:
        return documents.read_choice(value, ("x", "y", "z"), "axis")

    @model_validator(mode="after")
    def _check_ranges(self) -> Self:
        masses = self._given_masses()
        if len(set(masses.values())) > 1:
            raise InputError(f"{' and '.join(masses)} disagree; give only mass_kg")
        for mass in masses.values():
            if not 0 <= mass <= MAX_MASS:
                raise InputError(f"the mass is in kilograms, and the arm lifts {MAX_MASS} at most, not {mass:g}")
        if self.scale <= 0:
            raise InputError("scale must be above 0")
        return self

    def apply_to(self, entry: ObjectEntry) -> ObjectEntry:
        """Return an entry with these settings."""
        kinds = self.kinds or self.kind
        if "fruit" in kinds:
            kinds = (*kinds, "food", "snack")
        return replace(
            entry,
            name=entry.name if self.name is None else _read_name(self.name),
            mass=next(iter(self._given_masses().values()), 0.0),
            scale=self.scale,
            up=self.up or "",
            kinds=tuple(dict.fromkeys(kinds)),
            split=self.split,
        )

    def _given_masses(self) -> dict[str, float]:
        return {key: mass for key in _MASS_KEYS if (mass := getattr(self, key)) is not None}


def _collect_entries(document: object, info: ValidationInfo) -> dict[str, object]:
    """Gather a sheet's entries from its top level and from under `objects`. The context is the objects' names."""
    if not isinstance(document, dict):
        raise InputError(_EXPECTED_FORM)
    documents.check_format(document, FORMAT)
    sheet: dict[str, object] = {}
    for key, value in document.items():
        is_nested = documents.normalize_words(key) == "objects" and "objects" not in (info.context or ())
        if is_nested and not isinstance(value, dict | None):
            raise InputError(f'under "objects": {_EXPECTED_FORM}')
        for name, settings in (value or {}).items() if is_nested else [(key, value)]:
            if label_from_stem(documents.as_text(name)) in map(label_from_stem, sheet):
                raise InputError(f'"{name}" is given twice')
            sheet[documents.as_text(name)] = settings
    sheet.pop("format", None)
    return sheet


def _describe_top_level(schema: JsonDict) -> None:
    _allow_remarks(schema)
    schema["properties"] = {
        "format": {"const": FORMAT, "description": "The version of the file's format."},
        "objects": {
            "type": "object",
            "additionalProperties": schema["additionalProperties"],
            "description": "The entries may stand under this key, in place of the top level.",
        },
    }


class ObjectSheet(RootModel[dict[str, object]]):
    """The settings of the meshes and photos in a folder, each under the name of its file or subfolder.

    The sheet may list more objects than the folder holds. Only the entries of those that it holds are checked.
    """

    model_config = ConfigDict(json_schema_extra=_describe_top_level, defer_build=True)

    root: Annotated[
        dict[str, object], BeforeValidator(_collect_entries, json_schema_input_type=dict[str, ObjectSettings | None])
    ]


def apply_sheet(folder: Path, entries: Sequence[ObjectEntry]) -> list[ObjectEntry]:
    """Return a folder's objects with the settings from its sheet, if it has one.

    Raises:
        InputError: The sheet has a wrong value, or a key that would otherwise be ignored by mistake.
    """
    file = next((folder / name for name in FILE_NAMES if (folder / name).is_file()), None)
    if file is None:
        return list(entries)
    sheet = validate(ObjectSheet, documents.read_document(file), file, context=[entry.name for entry in entries]).root
    keys = {entry: _find_key(entry, sheet, entries) for entry in entries}
    _check_unused_keys(sheet, keys, file)
    return [
        validate(ObjectSettings, sheet[key] or {}, f"{file}, {entry.name}").apply_to(entry) if key else entry
        for entry, key in keys.items()
    ]


def _check_unused_keys(sheet: dict[str, object], keys: dict[ObjectEntry, str | None], file: Path) -> None:
    """Refuse a key that names no object if it is a misspelling, a stray setting or a wrapper around entries."""
    entries = list(keys)
    unlisted_names = [entry.name for entry, key in keys.items() if key is None]
    for key, value in sheet.items():
        if key in keys.values() or _is_remark(key):
            continue
        if close := get_close_matches(name_from_stem(key), unlisted_names, n=1, cutoff=_TYPO_SIMILARITY):
            raise InputError(f'{file}: no object "{name_from_stem(key)}"; did you mean "{close[0]}"?')
        if value and (not isinstance(value, dict) or any(_find_key(entry, value, entries) for entry in entries)):
            raise InputError(f'{file}: "{key}" is no object in this folder; {_EXPECTED_FORM}')


def _find_key(entry: ObjectEntry, keys: Collection[str], entries: Sequence[ObjectEntry]) -> str | None:
    """Find an object's key in a sheet: its file's whole name, or else a shorter one that is not another object's."""
    if exact := [key for key in keys if label_from_stem(key) == entry.label]:
        return exact[0]
    other_labels = {other.label for other in entries if other.name != entry.name}
    free_keys = [key for key in keys if label_from_stem(key) not in other_labels]
    matches = [key for key in free_keys if name_from_stem(key) == entry.name]
    matches = matches or [key for key in free_keys if name_from_stem(key) in ascii_spellings(entry.name)]
    return matches[0] if matches else None


def _read_name(text: str) -> str:
    """Read a sheet's `name`. It keeps a leading number, as in "7 up", unless that is padded like `011_banana`'s."""
    return name_from_stem(text) if re.match(r"0\d", text) else label_from_stem(text)


def _is_remark(key: object) -> bool:
    return documents.as_text(key).startswith("_") or documents.normalize_key(key) in _REMARK_KEYS
