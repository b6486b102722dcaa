"""The message for a feature whose optional dependencies are not installed."""

from premotor.core.errors import InputError


def missing_extra(extra: str, feature: str) -> InputError:
    """Return the error that says which extra to install for a feature."""
    return InputError(f'{feature} needs an extra: in the clone, run pip install ".[{extra}]"')
