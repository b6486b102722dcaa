"""The messages for a feature whose dependencies are not installed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from premotor.core.errors import InputError

_LAST_PYTHON_WITH_PYBULLET_WHEELS = (3, 11)

FEATURES_BY_PACKAGE = {
    "pybullet": "the simulated UR5e, which Plan Diffuser runs on,",
    "diffusers": "Plan Diffuser's generator",
    "peft": "this model, or training one,",
}
"""The packages that `make demo` leaves out, and what needs each."""


def missing_extra(extra: str, feature: str) -> InputError:
    """Return the error that says which extra to install for a feature."""
    return InputError(f'{feature} needs an extra: in the clone, run pip install ".[{extra}]"')


def require_packages(*names: str) -> None:
    """Raise `InputError` unless these keys of `FEATURES_BY_PACKAGE` are installed. They are not imported."""
    for name in names:
        if not (sys.modules.get(name) or find_spec(name)):
            raise _missing_package(name)


@contextmanager
def naming_missing_packages() -> Iterator[None]:
    """Turn a failed import of one of `FEATURES_BY_PACKAGE` into an `InputError` that says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in FEATURES_BY_PACKAGE:
            raise
        raise _missing_package(error.name) from error


def _missing_package(name: str) -> InputError:
    if name == "pybullet" and sys.version_info[:2] > _LAST_PYTHON_WITH_PYBULLET_WHEELS:
        fix = 'it has no wheel for this Python, so use Python 3.11, or compile it: in the clone, pip install ".[ur5e]"'
    else:
        fix = "in the clone, run make install"
    return InputError(f"{FEATURES_BY_PACKAGE[name]} needs {name}, which is not installed; {fix}")
