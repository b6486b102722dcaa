"""Reads the YAML and JSON files that people write, and names the place and the cause of each fault."""

import json
import math
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from premotor.core.errors import InputError, suggest

MAX_BYTES = 1_000_000
MAX_VALUES = 10_000

_SPELLINGS = {"colour": "color", "centre": "center", "grey": "gray"}


class _Loader(yaml.BaseLoader):
    """Every scalar stays text, since YAML's own guesses read `010` as 8, `1:30` as 90 and `no` as false."""

    _values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._values += 1
        if self._values > MAX_VALUES:
            raise yaml.MarkedYAMLError(problem=f"more than the limit of {MAX_VALUES:,} keys and values")
        return super().compose_node(parent, index)

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(None, None, f'"{key.value}" is given twice', key.start_mark)
            seen.add(key.value)
        found = super().construct_mapping(node, deep)
        merged = found.pop("<<", {})
        return {**merged, **found} if isinstance(merged, dict) else {"<<": merged, **found}

    def construct_scalar(self, node: Any) -> Any:
        return None if not node.style and node.value in ("", "~", "null") else super().construct_scalar(node)


def read_document(path: Path) -> Any:
    """Read a YAML or JSON file that holds one document."""
    first, *others = parse_documents(read_source(path), path)
    if others:
        raise InputError(f'{path}: holds several documents; remove the "---" between them')
    return first


def read_source(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """Read a file's text, in UTF-8, UTF-16 or UTF-32."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(raw) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes:,} bytes")
    return raw.decode(json.detect_encoding(raw), errors="replace")


def parse_documents(source: str, path: Path) -> list[Any]:
    """Parse the documents that are not empty, of which there must be one. JSON is read too, with trailing commas."""
    if source.lstrip().startswith("{"):  # Editors leave tabs and comments in JSON, which YAML does not allow.
        source = re.sub(r"(?m)^ *//.*", "", source.replace("\t", " "))
    try:
        found = [document for document in yaml.load_all(source, _Loader) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = "; indent with spaces" if "'\\t'" in str(error.problem) else ""
        raise InputError(f"{path}{line}: {error.problem}{hint}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not YAML or JSON text") from error
    if not found:
        raise InputError(f"{path}: the file is empty")
    return found


def as_text(value: Any) -> str:
    """A list is not spelt out, since aliases can make a small file's enormous."""
    return value if isinstance(value, str) else "nothing" if value is None else "[...]"


def normalize_words(value: Any) -> str:
    """Lower case, with single spaces for underscores and hyphens."""
    return " ".join(_SPELLINGS.get(word, word) for word in re.split(r"[\s_-]+", text(value).lower()) if word)


def read_fields(entry: Any, valid: Sequence[str], where: str, needed: Collection[str] = ()) -> dict[str, Any]:
    """A mapping with its keys in their standard spelling, and without those that are left empty."""
    if not isinstance(entry, Mapping):
        raise InputError(f"{where}: expected keys and values, such as {{{valid[0]}: ...}}")
    found = {}
    for key, value in entry.items():
        if (name := plain(key).replace(" ", "_")) not in valid:
            comma = "; write a decimal point, not a comma" if name.isdecimal() else ""
            raise InputError(f'{where}: no key "{key}"{comma or f"; {suggest(name, valid)}"}')
        if name in found:
            raise InputError(f'{where}: "{name}" is given twice')
        found[name] = value
    found = {name: value for name, value in found.items() if value is not None}
    if absent := [name for name in needed if name not in found]:
        raise InputError(f'{where}: needs "{absent[0]}"')
    return found


def read_choice(value: Any, valid: Collection[str], what: str, where: str) -> str:
    names = {plain(name): name for name in valid}
    if plain(value) not in names:
        raise InputError(f'{where}: no {what} "{plain(value):.60}"; {suggest(plain(value)[:60], valid)}')
    return names[plain(value)]


def read_number(value: Any, what: str, where: str) -> float:
    try:
        found = float(value.replace("\u2212", "-"))
    except (AttributeError, ValueError):
        found = math.nan
    if not math.isfinite(found):
        shown = f'"{value:.40}"' if isinstance(value, str) else text(value)
        hint = "; write a decimal point, not a comma" * bool(re.fullmatch(r'"-?\d+,\d+"', shown))
        raise InputError(f"{where}: {what} must be a number such as 0.45, not {shown}{hint}")
    return found


def read_numbers(value: Any, counts: Collection[int], what: str, form: str, where: str) -> list[float]:
    """A list of some length. `form` shows it, as in "[x, y]"."""
    if not isinstance(value, list) or len(value) not in counts:
        raise InputError(f"{where}: {what} must be {form}, with a decimal point in each number and commas between")
    return [number(each, f"each value of {what}", where) for each in value]


def check_format(document: Mapping[str, Any], version: int, path: Path) -> None:
    if number(document.get("format", str(version)), "format", str(path)) != version:
        raise InputError(f"{path}: this version reads format {version}, not {document['format']}")


text = as_text  # TRANSITIONAL
plain = normalize_words  # TRANSITIONAL
fields = read_fields  # TRANSITIONAL
word = read_choice  # TRANSITIONAL
number = read_number  # TRANSITIONAL
numbers = read_numbers  # TRANSITIONAL
