"""Fills in the HTML templates in `templates/`. Every value is escaped, so text from a person or a model stays text."""

from base64 import b64encode
from pathlib import Path
from typing import Literal

from jinja2 import Environment, PackageLoader

_ENVIRONMENT = Environment(
    loader=PackageLoader("premotor.reports", "templates"), autoescape=True, trim_blocks=True, lstrip_blocks=True
)


def write_page(file: Path, template: str, **values: object) -> None:
    """Render a template with the given variables into a file."""
    file.write_text(_ENVIRONMENT.get_template(template).render(values), encoding="utf-8", errors="replace")


def to_data_url(image: bytes, image_format: Literal["gif", "jpeg", "png"]) -> str:
    """Encode an image file's bytes as a URL, so that a page needs no other file."""
    return f"data:image/{image_format};base64,{b64encode(image).decode()}"
