"""The ProgPrompt and Code as Policies baselines, in which the model writes Python.

The code runs in Monty, a restricted interpreter in a process of its own, with no files and no network. It moves
nothing: it only proposes moves.
"""

import ast
import math
import re
import textwrap
from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage

from premotor.core.errors import InputError, ReplyError
from premotor.core.footprints import footprint_radius
from premotor.core.scene import Scene
from premotor.llm.client import Client
from premotor.prompts import programs

PROMPTS = {
    "progprompt": (programs.PROGPROMPT, programs.PROGPROMPT_EXAMPLES, programs.progprompt_task),
    "code-as-policies": (programs.CODE_AS_POLICIES, programs.CODE_AS_POLICIES_EXAMPLES, programs.policies_task),
}
"""For each method, its system prompt, its examples, and the function that states a task."""

# The limits on one program.
MAX_SECONDS = 2.0
MAX_BYTES = 50_000_000
MAX_CALLS = 20_000
MAX_MOVES = 100
MAX_CHARACTERS = 20_000

_MAX_ERROR_LENGTH = 300
"""How many characters of the interpreter's error are logged."""
_FREE_SPOT_MARGIN = 0.055
"""`is_free` wants a point this far outside the circle around every other object, in metres."""
_TABLE_FUNCTIONS = {
    "progprompt": ("grab", "put_at", "put_where", "holding", "is_free"),
    "code-as-policies": ("move_object", "say"),
}
"""The methods of `_TableModel` that each method's programs call."""
_MATH_PRELUDE = "from math import sqrt, sin, cos, atan2, hypot, pi\n"
_POLICIES_PRELUDE = """\
def get_obj_names():
    return list(_positions)
def get_obj_pos(name):
    return _positions[name]
def get_obj_size(name):
    return _sizes[name]
def put_first_on_second(name, target):
    _positions[name] = move_object(name, target)
"""
"""These run inside the interpreter, which cannot call out of itself from a sort's key."""
_PROVIDED = {"get_obj_names", "get_obj_pos", "get_obj_size", "put_first_on_second"}.union(*_TABLE_FUNCTIONS.values())


class ProposedMove(NamedTuple):
    """Set an object down on the table at (x, y), in metres, turned about z by `turn` radians."""

    object_id: str
    x: float
    y: float
    turn: float = 0.0


def check_interpreter(method: str) -> None:
    """Raise `InputError` if the interpreter that the method needs is not installed."""
    if find_spec("pydantic_monty") is None:
        raise InputError(f'{method} needs an extra: in the clone, run pip install ".[baselines]"')


def write_program(client: Client, method: str, scene: Scene, request: str) -> str:
    """Ask the model for a program, and return its fenced code, or the whole reply if it has no fence.

    Raises:
        ReplyError: If the reply is cut off.
    """
    system_prompt, examples, state_task = PROMPTS[method]
    turns = [message for task, code in examples for message in (HumanMessage(task), AIMessage(code))]
    reply = client.call([SystemMessage(system_prompt), *turns, HumanMessage(state_task(scene, request))]).text
    answer = reply.split("</think>")[-1]  # A reasoning model may draft code before its answer.
    blocks = re.findall(r"```[\w-]*\n(.*?)```", answer, re.DOTALL)
    return textwrap.dedent("\n".join(blocks) or answer).strip()


def run_program(code: str, method: str, scene: Scene) -> list[ProposedMove]:
    """Run a model's program on a perceived scene, and return the moves that it proposes, in order.

    Raises:
        ReplyError: If the code is not Python, imports a module, fails, exceeds a limit or ends holding an object.
    """
    import pydantic_monty

    source = _prepare_source(code, method)
    table = _TableModel(scene)
    positions = {id_: table.position_of(id_) for id_ in scene}
    inputs = {
        "objects": dict(positions) if method == "progprompt" else list(scene),
        "_positions": positions,
        "_sizes": {id_: tuple(map(float, obj.size)) for id_, obj in scene.items()},
    }
    functions = {name: getattr(table, name) for name in _TABLE_FUNCTIONS[method]}
    limits: pydantic_monty.ResourceLimits = {
        "max_feed_duration_secs": MAX_SECONDS,
        "max_memory": MAX_BYTES,
        "max_suspensions": MAX_CALLS,
    }
    try:
        with pydantic_monty.Monty() as pool, pool.checkout(limits=limits) as session:
            session.feed_run(
                source,
                inputs=inputs,
                external_lookup=functions,
                print_callback=lambda *_: None,
            )
    except pydantic_monty.MontyError as error:
        raise ReplyError(f"the code failed: {str(error)[:_MAX_ERROR_LENGTH]}") from error
    if table.held:
        raise ReplyError(f"the code ends with {table.held} in the hand")
    return table.moves


def _prepare_source(code: str, method: str) -> str:
    """Check the code, put the provided functions before it, and add a call of a ProgPrompt reply's function.

    Small models define those functions again, each as a call of itself, so such definitions are dropped.
    """
    if len(code) > MAX_CHARACTERS:
        raise ReplyError("the code is far too long")
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ReplyError(f"the reply is not Python: {error}") from error
    if any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(tree)):
        raise ReplyError("the code imports a module, which is not allowed")
    tree.body = [node for node in tree.body if not (isinstance(node, ast.FunctionDef) and node.name in _PROVIDED)]
    try:
        kept = ast.unparse(tree)
    except (RecursionError, ValueError) as error:
        raise ReplyError("the code is too deeply nested, or has too long a number") from error
    if method != "progprompt":
        return _MATH_PRELUDE + _POLICIES_PRELUDE + kept
    call = f"{last.name}()" if tree.body and isinstance(last := tree.body[-1], ast.FunctionDef) else ""
    return f"{_MATH_PRELUDE}{kept}\n{call}"


class _TableModel:
    """The perceived table, as a program changes it. The prompts give the names and the meanings of the methods."""

    def __init__(self, scene: Scene) -> None:
        self._initial = scene
        self._current = dict(scene)
        self.held: str | None = None
        self.moves: list[ProposedMove] = []

    # ProgPrompt's functions.

    def grab(self, name: str) -> None:
        if self.held not in (None, self._current[name].id):
            raise ValueError(f"the hand holds {self.held} already")
        self.held = name

    def put_at(self, x: float, y: float) -> None:
        if self.held is None or not math.isfinite(x + y) or len(self.moves) >= MAX_MOVES:
            raise ValueError(f"a move needs an object in the hand and a finite point, and {MAX_MOVES} are the most")
        self._current[self.held] = self._current[self.held].resting(x, y, 0.0)
        self.moves.append(ProposedMove(self.held, float(x), float(y)))
        self.held = None

    def put_where(self, name: str) -> None:
        self.put_at(*self._initial[name].position[:2])

    def holding(self) -> str | None:
        return self.held

    def is_free(self, x: float, y: float) -> bool:
        others = [obj for obj in self._current.values() if obj.id != self.held]
        return all(math.hypot(obj.x - x, obj.y - y) > footprint_radius(obj) + _FREE_SPOT_MARGIN for obj in others)

    # Code as Policies' functions.

    def position_of(self, name: str) -> tuple[float, float]:
        return float(self._current[name].x), float(self._current[name].y)

    def move_object(self, name: str, target: str | Sequence[float]) -> tuple[float, float]:
        self.grab(name)
        self.put_at(*(self.position_of(target) if isinstance(target, str) else target[:2]))
        return self.position_of(name)

    def say(self, text: object) -> None:
        pass
