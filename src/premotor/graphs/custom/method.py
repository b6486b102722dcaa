"""The interface of a user's method, and its loading."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol, runtime_checkable

from premotor.core.errors import InputError
from premotor.core.plugins import describe_exception, display_name, load_object
from premotor.core.scene import Scene
from premotor.prompts.dialogue import Turn


@runtime_checkable
class Method(Protocol):
    """A way to turn a request into a plan. It takes the place of MultiTalk's planner and analyzer.

    Premotor looks at the table, lays the plan out, rehearses it, asks for approval, executes it and verifies it.
    """

    def plan(self, scene: Scene, dialogue: Sequence[Turn]) -> str:
        """Return the next reply in the plan language, such as `put(apple_1, near(mug_1))` or `ask(where, apple_1)`.

        It is called again after each answer, rejection or objection, for up to ten rounds.

        Args:
            scene: The detected objects by id, in metres in the robot's base frame.
            dialogue: The turns so far, each with a `source` and a `text`. The person's have the source "user", an
                objection has "simulator", and the thread's earlier requests have "earlier".
        """
        ...


@cache
def load_method(path: str) -> Method:
    """Import a method's class and call it with no arguments. A process makes one instance of each.

    Args:
        path: A resolved import path.

    Raises:
        InputError: If the class cannot be loaded or called, or has no method `plan`.
    """
    method_class = load_object(path, "method")
    try:
        method = method_class() if callable(method_class) else method_class
    except Exception as error:  # The user's class may fail in any way.
        raise InputError(f"the method {display_name(path)} did not start: {describe_exception(error)}") from error
    if not isinstance(method, Method):
        raise InputError(f"the method {display_name(path)} lacks plan(scene, dialogue)")
    return method
