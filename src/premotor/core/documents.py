"""Parse the YAML and JSON files that people write, and read single values from them.

Every scalar of a parsed document is text or None. The `read_` functions convert a value, and raise an `InputError`
that names the place and the cause if they cannot. `premotor.core.validation` builds pydantic models on them.
"""

import json
import math
import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import yaml
from pydantic import JsonValue

from premotor.core.errors import InputError, suggest

MAX_BYTES = 1_000_000
MAX_VALUES = 10_000
"""The most keys and values in a YAML file. It bounds the time that parsing takes."""
DECIMAL_COMMA_ADVICE = "write a decimal point, not a comma"

_SPELLINGS = {"colour": "color", "centre": "center", "grey": "gray"}
MAX_QUOTED_WORDS = 60
_MAX_QUOTED_NUMBER = 40
"""The most characters of a wrong name, and of a wrong number, that a message repeats."""


class _TextLoader(yaml.BaseLoader):
    """Leaves every scalar as text, since YAML's own guesses read `010` as 8, `1:30` as 90 and `no` as false."""

    _value_count = 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        self._value_count += 1
        if self._value_count > MAX_VALUES:
            raise yaml.MarkedYAMLError(problem=f"more than the limit of {MAX_VALUES:,} keys and values")
        return super().compose_node(parent, index)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, object]:
        """Refuse a repeated key, and apply YAML's merge key `<<`."""
        names = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in names:
                raise yaml.MarkedYAMLError(None, None, f'"{key.value}" is given twice', key.start_mark)
            names.add(key.value)
        mapping = super().construct_mapping(node, deep)
        merged = mapping.pop("<<", {})
        return {**merged, **mapping} if isinstance(merged, dict) else {"<<": merged, **mapping}

    def construct_scalar(self, node: yaml.ScalarNode) -> str | None:  # type: ignore[override]
        is_null = not node.style and node.value in ("", "~", "null")
        return None if is_null else str(super().construct_scalar(node))


def read_document(path: Path) -> object:
    """Read a YAML or JSON file that holds one document."""
    first, *others = parse_documents(read_source(path), path)
    if others:
        raise InputError(f'{path}: holds several documents; remove the "---" between them')
    return first


def read_source(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """Read a file's text, in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(raw) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes:,} bytes")
    return raw.decode(json.detect_encoding(raw), errors="replace")


def parse_documents(source: str, path: Path) -> list[JsonValue]:
    """Parse YAML text, or JSON that may have comments and trailing commas.

    Args:
        source: The text.
        path: The file that it came from, for error messages.

    Returns:
        The documents that are not empty. There is at least one.
    """
    if source.lstrip().startswith("{"):  # Editors leave tabs and comments in JSON, which YAML does not allow.
        source = re.sub(r"(?m)^ *//.*", "", source.replace("\t", " "))
    try:
        parsed = [document for document in yaml.load_all(source, _TextLoader) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = "; indent with spaces" if "'\\t'" in str(error.problem) else ""
        raise InputError(f"{path}{line}: {error.problem}{hint}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not YAML or JSON text") from error
    if not parsed:
        raise InputError(f"{path}: the file is empty")
    return parsed


def error_at(where: str | Path, problem: str) -> InputError:
    """Return the error for a problem at a place in a file. A validator leaves `where` empty, as its caller adds it."""
    return InputError(f"{where}: {problem}" if where else problem)


def as_text(value: object) -> str:
    """Return text as it is, and a placeholder for anything else, since aliases can make a small file's list huge."""
    if isinstance(value, str):
        return value
    return "nothing" if value is None else "[...]"


def normalize_words(value: object) -> str:
    """Convert text to lower case and American spelling, with single spaces in place of underscores and hyphens."""
    return " ".join(_SPELLINGS.get(word, word) for word in re.split(r"[\s_-]+", as_text(value).lower()) if word)


def normalize_key(key: object) -> str:
    """Convert a key to its standard spelling: "Keep-Out" is "keep_out"."""
    return normalize_words(key).replace(" ", "_")


def read_fields(
    mapping: object, valid: Sequence[str], where: str = "", needed: Collection[str] = ()
) -> dict[str, object]:
    """Return a mapping with its keys in their standard spelling, and without those that have no value.

    Args:
        mapping: The parsed value.
        valid: The keys that it may have.
        where: Its place in the file.
        needed: The keys that it must have.
    """
    if not isinstance(mapping, Mapping):
        raise error_at(where, f"expected keys and values, such as {{{valid[0]}: ...}}")
    values = {}
    for key, value in mapping.items():
        name = normalize_key(key)
        if name not in valid:
            # YAML reads {yaw: 22,5} as the two keys "yaw" and "5".
            advice = DECIMAL_COMMA_ADVICE if name.isdecimal() else suggest(name, valid)
            raise error_at(where, f'no key "{key}"; {advice}')
        if name in values:
            raise error_at(where, f'"{name}" is given twice')
        values[name] = value
    values = {name: value for name, value in values.items() if value is not None}
    if absent := [name for name in needed if name not in values]:
        raise error_at(where, f'needs "{absent[0]}"')
    return values


def read_choice(value: object, valid: Collection[str], what: str, where: str = "") -> str:
    """Return the valid name that a value spells, in any case and with any separators. `what` is such as "color"."""
    names = {normalize_words(name): name for name in valid}
    words = normalize_words(value)
    if words not in names:
        shown = words[:MAX_QUOTED_WORDS]
        raise error_at(where, f'no {what} "{shown}"; {suggest(shown, valid)}')
    return names[words]


def read_number(value: object, what: str, where: str = "") -> float:
    """Convert text to a finite number. A number is taken as it is, but true and false are refused."""
    parsed = math.nan
    if isinstance(value, str):
        with suppress(ValueError):
            parsed = float(value.replace("\N{MINUS SIGN}", "-"))
    elif isinstance(value, int | float) and not isinstance(value, bool):
        parsed = float(value)
    if not math.isfinite(parsed):
        shown = f'"{value[:_MAX_QUOTED_NUMBER]}"' if isinstance(value, str) else as_text(value)
        hint = f"; {DECIMAL_COMMA_ADVICE}" if re.fullmatch(r'"-?\d+,\d+"', shown) else ""
        raise error_at(where, f"{what} must be a number such as 0.45, not {shown}{hint}")
    return parsed


def read_numbers(value: object, counts: Collection[int], what: str, form: str, where: str = "") -> list[float]:
    """Convert a list to finite numbers.

    Args:
        value: The parsed value.
        counts: The lengths that the list may have.
        what: The list's name in messages, such as "position".
        form: How messages show the list, such as "[x, y]".
        where: Its place in the file.
    """
    if not isinstance(value, list) or len(value) not in counts:
        raise error_at(where, f"{what} must be {form}, with a decimal point in each number and commas between")
    return [read_number(item, f"each value of {what}", where) for item in value]


def check_format(document: Mapping[str, object], version: int, where: str | Path = "") -> None:
    """Raise `InputError` if a document has a `format` other than `version`."""
    if read_number(document.get("format", version), "format", str(where)) != version:
        raise error_at(where, f"this version reads format {version}, not {document['format']}")
