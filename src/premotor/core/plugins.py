"""Load a user's own driver, detector, generator or method from its import path.

A user writes `package.module:NAME` or `FILE.py:NAME`. A thread stores the path in its resolved form,
`folder|module:NAME`, so that it can be resumed from another working folder.
"""

import importlib
import sys
from pathlib import Path

from premotor.core.errors import InputError

_MAX_CAUSE_LENGTH = 300
"""The most characters of an exception's text that a message quotes."""


def is_import_path(name: str) -> bool:
    """Return whether a name has the form of an import path, resolved or not. Nothing is imported or looked up."""
    module, _, attribute = name.rpartition(":")
    return attribute.isidentifier() and (module.endswith(".py") or _is_resolved(module) or _is_module_name(module))


def resolve_import_path(name: str, what: str) -> str:
    """Check the form of an import path, and make it independent of the working folder. Nothing is imported.

    Args:
        name: `package.module:NAME`, `FILE.py:NAME`, or a path that is already resolved.
        what: What the path stands for in messages, such as "robot".

    Returns:
        `folder|module:NAME` for a file, or for a module under the working folder. Otherwise `name`, unchanged.

    Raises:
        InputError: The name is not an import path, or its file does not exist.
    """
    name = str(name)  # A caller from Python may pass anything.
    if not is_import_path(name):
        raise InputError(f'the {what} "{name}" must look like package.module:Class')
    module, _, attribute = name.rpartition(":")
    if module.endswith(".py") and Path(module).is_file():
        return f"{Path(module).resolve().parent}|{Path(module).stem}:{attribute}"
    if _is_resolved(module):
        return name
    if module.endswith(".py"):
        raise InputError(f"{module}: no such file")
    package = module.partition(".")[0]
    is_local = Path(package).is_dir() or Path(f"{package}.py").is_file()
    return f"{Path.cwd()}|{name}" if is_local else name


def load_object(path: str, what: str) -> object:
    """Import the object that a resolved path names. The path's folder, if any, is appended to `sys.path`.

    Args:
        path: The result of `resolve_import_path`.
        what: What the path stands for in messages, such as "robot".

    Raises:
        InputError: The module fails to import, or lacks the name.
    """
    folder, _, target = path.rpartition("|")
    module, _, attribute = target.partition(":")
    if folder and folder not in sys.path:
        sys.path.append(folder)
    try:
        return getattr(importlib.import_module(module), attribute)
    except (Exception, SystemExit) as error:  # The user's module may fail in any way.
        raise InputError(f"cannot load the {what} {target}: {describe_exception(error)}") from error


def display_name(path: str) -> str:
    """Return a resolved path without its folder, as messages show it."""
    return path.rpartition("|")[2]


def describe_exception(error: BaseException) -> str:
    """Return the class and the text of an exception from a user's code, shortened to fit a message."""
    return f"{type(error).__name__}: {error}"[:_MAX_CAUSE_LENGTH]


def _is_module_name(module: str) -> bool:
    return all(part.isidentifier() for part in module.split("."))


def _is_resolved(module: str) -> bool:
    """The part after the folder need not be an identifier, since it may be the stem of a file such as `my-arm.py`."""
    folder, _, stem = module.rpartition("|")
    return bool(stem) and Path(folder).is_absolute()
