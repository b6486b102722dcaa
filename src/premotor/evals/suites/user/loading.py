"""Tells a user's suite from a built-in one, and builds it."""

import inspect
import sys
from dataclasses import replace
from pathlib import Path

from premotor.core.errors import InputError
from premotor.core.plugins import describe_exception, display_name, load_object
from premotor.evals.log import digest_of
from premotor.evals.suite import JobOptions, Suite
from premotor.evals.suites import is_suite_file


def build_user_suite(source: str, options: JobOptions) -> Suite:
    """Build the suite in a file of cases, or at an import path. `resolve_suite` has made either absolute.

    Raises:
        InputError: If it cannot be loaded, or is no suite.
    """
    if is_suite_file(source):
        from premotor.evals.suites.user.suite_file import build_suite

        return build_suite(Path(source), options)
    suite, name = load_object(source, "suite"), display_name(source)
    if callable(suite):
        try:
            suite = suite(name, options)
        except InputError:
            raise
        except Exception as error:  # The user's code may fail in any way.
            raise InputError(f"{name}(name, options) must return a Suite; {describe_exception(error)}") from error
    if not isinstance(suite, Suite):
        raise InputError(f"{name} must be the result of premotor.evaluation.table_suite, or a Suite")
    module = sys.modules[name.partition(":")[0]]
    return replace(
        suite, own_settings={**suite.own_settings, "suite_digest": digest_of(inspect.getsource(module).encode())}
    )
