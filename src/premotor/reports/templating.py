"""Writes the HTML pages. Whatever a template is given stays text."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

_TEMPLATES = Environment(loader=PackageLoader("premotor.reports", "."), autoescape=True)


def write(file: Path, template: str, **values: Any) -> None:
    file.write_text(_TEMPLATES.get_template(template).render(values), encoding="utf-8", errors="replace")


def embedded(picture: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"
