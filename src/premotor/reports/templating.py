"""Fills in the HTML templates in `templates/`. Every value is escaped, so text from a person or a model stays text."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Literal

from jinja2 import Environment, PackageLoader

from premotor.core.files import write_atomically

_ENVIRONMENT = Environment(
    loader=PackageLoader("premotor.reports", "templates"), autoescape=True, trim_blocks=True, lstrip_blocks=True
)
_VIEWER = files(__package__).joinpath("templates/viewer.js").read_text(encoding="utf-8")
# A page's security policy admits this one script, by its hash.
_ENVIRONMENT.globals |= {"viewer_script": _VIEWER, "viewer_hash": b64encode(sha256(_VIEWER.encode()).digest()).decode()}
_ENVIRONMENT.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def write_page(file: Path, template: str, **values: object) -> None:
    """Render a template with the given variables into a file."""
    write_atomically(file, _ENVIRONMENT.get_template(template).render(values).encode(errors="replace"))


def to_data_url(image: bytes, image_format: Literal["jpeg", "png"]) -> str:
    """Encode an image file's bytes as a URL, so that a page needs no other file."""
    return f"data:image/{image_format};base64,{b64encode(image).decode()}"
