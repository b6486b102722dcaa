"""The errors that Premotor raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """The caller's input is wrong. The message is one line that names the cause."""


class StorageError(InputError):
    """A stored file is missing, damaged or cannot be written. The message names it and says what is safe to do."""


class ReplyError(ValueError):
    """A model's reply cannot be used. The message goes back to the model."""


class ModelError(RuntimeError):
    """A model or its server failed."""


class RobotError(RuntimeError):
    """The robot or its camera failed."""


class UnusableFrameError(RobotError):
    """The camera gave a frame in which the table cannot be found, as it may when it is very near to it."""


def suggest(word: str, valid: Iterable[str]) -> str:
    """Return the advice that ends an error message: the valid name nearest to `word`, or else all valid names."""
    names = list(valid)
    close = get_close_matches(word, names, n=1)
    return f'did you mean "{close[0]}"?' if close else f"choose from: {', '.join(names) or 'nothing'}"
