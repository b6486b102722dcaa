"""Validate files against pydantic models, and report the first fault in one line of plain words.

A validator raises `InputError` with what is wrong and what to do. `validate` adds where it is:
`table.yaml, object 3: no color "rde"; did you mean "red"?`. Pydantic's own wording never reaches a user.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, ValidationInfo, model_validator

from premotor.core import documents
from premotor.core.errors import InputError

ModelT = TypeVar("ModelT", bound=BaseModel)

_ITEM_NAMES = {"keep_out": "keep-out zone"}
"""What messages call one item of a list, where that is not the list's key without its final "s"."""

_EXPECTED = {
    "float": "a number",
    "finite": "a finite number",
    "int": "a whole number",
    "bool": "true or false",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": "keys and values",
    "model": "keys and values",
    "dataclass": "keys and values",
}
"""What was expected, by the first word of pydantic's type of error."""


class KeysError(InputError):
    """A fault in the keys of a mapping. Its place is the mapping itself, and not the one that holds it."""


class FileModel(BaseModel):
    """A mapping in a file that a user writes.

    Keys may be written in any case, with spaces or hyphens, and in British spelling. A key with no value counts as
    absent, and an unknown key is refused. The docstrings of a model and its fields go into the published schemas.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)

    @classmethod
    def read_keys(cls, mapping: object) -> dict[str, object]:
        """Return a mapping's values by field name. A model extends this to check which keys may go together."""
        return documents.read_fields(mapping, list(cls.model_fields))

    @model_validator(mode="before")
    @classmethod
    def _standardize_keys(cls, mapping: object) -> dict[str, object]:
        try:
            return cls.read_keys(mapping)
        except InputError as error:
            raise KeysError(str(error)) from error


def _read_number(value: object, info: ValidationInfo) -> float:
    return documents.read_number(value, str(info.field_name))


Number = Annotated[float, BeforeValidator(_read_number)]
"""A finite number, which may be written as text."""
Text = Annotated[str, BeforeValidator(documents.as_text)]
"""Text. A list or a mapping in its place becomes a placeholder that matches no name."""


def validate(
    model: type[ModelT],
    content: object,
    where: str | Path,
    *,
    origins: Mapping[str, str] | None = None,
    context: object = None,
) -> ModelT:
    """Validate parsed content against a model.

    Args:
        model: The pydantic model.
        content: What the file, or a part of it, holds.
        where: The file, and the place in it if the content is a part.
        origins: The place of each field that came from somewhere else, such as a second file.
        context: Passed to the model's validators.

    Raises:
        InputError: The content does not fit the model.
    """
    try:
        return model.model_validate(content, context=context)
    except ValidationError as error:
        # Not chained: a traceback would print the input, which YAML's aliases can make enormous.
        raise InputError(describe_validation_error(error, str(where), origins)) from None


def load_stored(model: type[ModelT], file: Path, version: int, advice: str) -> ModelT:
    """Load a JSON file that Premotor wrote, whose `format` must be `version`.

    Raises:
        InputError: The file cannot be read, has another format, or is damaged. The last ends with `advice`.
    """
    source = documents.read_source(file)
    try:
        content = json.loads(source)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file}: not JSON text; the file is damaged, so {advice}") from error
    if isinstance(content, dict) and content.get("format", version) != version:
        raise InputError(f"{file} has format {content['format']!r}; this version reads format {version}")
    try:
        return validate(model, content, file)
    except InputError as error:
        raise InputError(f"{error}; the file is damaged, so {advice}") from None


def describe_validation_error(error: ValidationError, where: str, origins: Mapping[str, str] | None = None) -> str:
    """Describe the first of a validation's faults in one line. The arguments are those of `validate`."""
    first = error.errors(include_input=False, include_url=False)[0]
    location, cause = first["loc"], first.get("ctx", {}).get("error")
    if origins and location:
        where = origins.get(str(location[0]), where)

    if isinstance(cause, InputError):
        # A field's validator names the field in its own words, so the place leaves it out.
        is_of_field = location and isinstance(location[-1], str) and not isinstance(cause, KeysError)
        place, problem = location[:-1] if is_of_field else location, str(cause)
    elif positions := [index for index, part in enumerate(location) if isinstance(part, str)]:
        place, key = location[: positions[-1]], str(location[positions[-1]])
        problem = _describe_builtin_error(first["type"], key, is_in_item=positions[-1] < len(location) - 1)
    else:
        place, problem = (), "expected keys and values"
    return str(documents.error_at(", ".join(filter(None, [where, *_place_names(place)])), problem))


def _describe_builtin_error(error_type: str, key: str, is_in_item: bool) -> str:
    """Word a fault that pydantic found itself, in the value of `key` or in an item of that value."""
    if error_type in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"no key {json.dumps(key, ensure_ascii=False)}"
    if error_type == "missing" and not is_in_item:
        return f'needs "{key}"'
    if error_type in ("missing", "too_short", "too_long"):
        return f'"{key}" has the wrong number of values'
    subject = f'each value of "{key}"' if is_in_item else f'"{key}"'
    expected = _EXPECTED.get(error_type.partition("_")[0])
    return f"{subject} must be {expected}" if expected else f'"{key}" has a value that is not allowed'


def _place_names(location: Sequence[str | int]) -> list[str]:
    """Word a path through a document: ("obstacles", 0) is "obstacle 1"."""
    names: list[str] = []
    for part in location:
        if isinstance(part, int):
            key = names.pop() if names else "items"
            names.append(f"{_ITEM_NAMES.get(key, key.removesuffix('s'))} {part + 1}")
        else:
            names.append(part)
    return names
