"""Tell a robot arm what to do in plain words; it criticises and rehearses the plan before it moves."""

from importlib import import_module
from typing import TYPE_CHECKING

from premotor.core.errors import InputError

if TYPE_CHECKING:
    from premotor.api import resume, run, stop
    from premotor.session.result import Result

__all__ = ["InputError", "Result", "resume", "run", "stop"]

_LAZY_MODULES = {
    "run": "premotor.api",
    "stop": "premotor.api",
    "resume": "premotor.api",
    "Result": "premotor.session.result",
}
"""These are imported on first use, so that `premotor --help` starts at once."""


def __getattr__(name: str) -> object:
    if name not in _LAZY_MODULES:
        raise AttributeError(f"module 'premotor' has no attribute {name!r}")
    return getattr(import_module(_LAZY_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
