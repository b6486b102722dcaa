"""Runs a model's Python in Monty, a restricted interpreter in a process of its own. The code only proposes moves."""

import ast
import math
import re
import textwrap
from collections.abc import Callable
from typing import Any

from langchain_core.messages import HumanMessage, SystemMessage

from premotor.core.errors import InputError, ReplyError
from premotor.core.footprints import radius
from premotor.core.scene import Scene
from premotor.llm.client import Client
from premotor.prompts import programs

PROMPTS = {
    "progprompt": (programs.PROGPROMPT, programs.progprompt_task),
    "code-as-policies": (programs.CODE_AS_POLICIES, programs.policies_task),
}
MAX_SECONDS = 2.0
MAX_BYTES = 50_000_000
MAX_CALLS = 20_000
MAX_MOVES = 100
MAX_CHARACTERS = 20_000

Move = tuple[str, float, float, float]
"""An id, a point, and a turn in radians."""


def written(client: Client, method: str, scene: Scene, request: str) -> str:
    system, task = PROMPTS[method]
    reply = client.call([SystemMessage(system), HumanMessage(task(scene, request))]).text.split("</think>")[-1]
    return textwrap.dedent("\n".join(re.findall(r"```[\w-]*\n(.*?)```", reply, re.DOTALL)) or reply).strip()


def interpreter(method: str) -> Any:
    try:
        import pydantic_monty
    except ImportError as error:
        raise InputError(f'{method} needs an extra: in the clone, run pip install ".[baselines]"') from error
    return pydantic_monty


def moves_of(code: str, method: str, scene: Scene) -> list[Move]:
    """Raises `ReplyError` if the code fails or passes a limit. No folder is mounted, and there is no network."""
    monty, table = interpreter(method), _Table(scene)
    limits: Any = {"max_feed_duration_secs": MAX_SECONDS, "max_memory": MAX_BYTES, "max_suspensions": MAX_CALLS}
    objects = {id_: table.get_obj_pos(id_) for id_ in scene} if method == "progprompt" else list(scene)
    try:
        with monty.Monty() as pool, pool.checkout(limits=limits) as session:
            inputs, silent = {"objects": objects, "pi": math.pi}, lambda *_: None
            session.feed_run(
                _runnable(code, method), inputs=inputs, external_lookup=table.api(method), print_callback=silent
            )
    except monty.MontyError as error:
        raise ReplyError(f"the code failed: {str(error)[:300]}") from error
    if table.held:
        raise ReplyError(f"the code ends with {table.held} in the hand")
    return table.moves


def _runnable(code: str, method: str) -> str:
    """ProgPrompt's reply defines a function, which is then called."""
    try:
        tree = ast.parse(code) if len(code) <= MAX_CHARACTERS else None
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ReplyError(f"the reply is not Python: {error}") from error
    if tree is None:
        raise ReplyError("the code is far too long")
    if any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(tree)):
        raise ReplyError("the code imports a module, which is not allowed")
    last = tree.body[-1] if tree.body else None
    return f"{code}\n{last.name}()" if method == "progprompt" and isinstance(last, ast.FunctionDef) else code


class _Table:
    """The functions that the code may call, on the table as perception saw it."""

    def __init__(self, scene: Scene) -> None:
        self._start, self._now = scene, dict(scene)
        self.held: str | None = None
        self.moves: list[Move] = []

    def api(self, method: str) -> dict[str, Callable[..., Any]]:
        own = {
            "progprompt": ("grab", "put_at", "put_where", "holding", "is_free"),
            "code-as-policies": ("get_obj_names", "get_obj_pos", "get_obj_size", "put_first_on_second", "say"),
        }
        sums = {name: getattr(math, name) for name in ("sqrt", "sin", "cos", "atan2", "hypot")}
        return sums | {name: getattr(self, name) for name in own[method]}

    def grab(self, name: str) -> None:
        if self.held not in (None, self._now[name].id):
            raise ValueError(f"the hand holds {self.held} already")
        self.held = name

    def put_at(self, x: float, y: float) -> None:
        if self.held is None or not math.isfinite(x + y) or len(self.moves) >= MAX_MOVES:
            raise ValueError(f"a move needs an object in the hand and a finite point, and {MAX_MOVES} are the most")
        self._now[self.held] = self._now[self.held].resting(x, y, 0.0)
        self.moves.append((self.held, float(x), float(y), 0.0))
        self.held = None

    def put_where(self, name: str) -> None:
        self.put_at(*self._start[name].position[:2])

    def holding(self) -> str | None:
        return self.held

    def is_free(self, x: float, y: float) -> bool:
        return all(math.hypot(t.x - x, t.y - y) > radius(t) + 0.055 for t in self._now.values() if t.id != self.held)

    def get_obj_names(self) -> list[str]:
        return list(self._now)

    def get_obj_pos(self, name: str) -> tuple[float, float]:
        return float(self._now[name].x), float(self._now[name].y)

    def get_obj_size(self, name: str) -> tuple[float, ...]:
        return tuple(map(float, self._now[name].size))

    def put_first_on_second(self, name: str, target: Any) -> None:
        self.grab(name)
        self.put_at(*(self.get_obj_pos(target) if isinstance(target, str) else target[:2]))

    def say(self, text: Any) -> None:
        pass
