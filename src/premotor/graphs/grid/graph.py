"""Grid path planning: a planner and a validator in a bounded loop. The validator knows the rules, and no solution."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any, Literal

from langchain_core.messages import convert_to_messages
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command
from typing_extensions import TypedDict

from premotor.envs.grid.files import puzzle_from
from premotor.envs.grid.puzzle import Cell, Puzzle, written
from premotor.llm.client import TIMEOUT, Client
from premotor.llm.factory import chat_model
from premotor.llm.grid import check_size, tuned_folder
from premotor.prompts import grid as prompts
from premotor.prompts.grid_answers import find_path, says_unreachable
from premotor.tools.grid import legal_moves
from premotor.tools.grid.validator import walk


@dataclass(frozen=True)
class Settings:
    """The tuned T5 heeds `decode` and `beam`. A chat model heeds `strategy`, `order` and `max_rounds`."""

    strategy: str = "chain-of-thought"
    order: str = "plain-first"
    max_rounds: int = 3
    """One round is the paper's setting, with no feedback."""
    model: str | None = None
    base_url: str | None = None
    timeout: float = TIMEOUT
    decode: str = "legal"
    beam: int = 4

    @property
    def is_tuned(self) -> bool:
        return not self.base_url and tuned_folder(self.model) is not None

    def in_use(self) -> dict[str, Any]:
        tuned = ("decode",) if self.decode == "raw" else ("decode", "beam")
        return {name: getattr(self, name) for name in (tuned if self.is_tuned else ("strategy", "order", "max_rounds"))}


class Input(TypedDict):
    puzzle: dict[str, Any]


class State(Input, total=False):
    settings: dict[str, Any]
    dialogue: list[dict[str, str]]
    rounds: int
    path: list[list[int]] | None
    """The latest answer's; in ReAct, all the legal moves so far."""
    outcome: str
    """`solved`, `unreachable` if the model says so, or `no_path`."""


def build(client: Client | None = None) -> StateGraph[State, Settings, Input, State]:
    """With no `client`, the settings name the model."""

    def begin(state: State, runtime: Runtime[Settings]) -> dict[str, Any]:
        settings, puzzle = runtime.context or Settings(), puzzle_from(state["puzzle"])
        tuned = not client and settings.is_tuned  # It takes no feedback, and would answer the same again.
        dialogue = [*([] if tuned else _lesson(puzzle, settings)), _turn("user", puzzle.describe())]
        chosen = asdict(settings) | ({"max_rounds": 1, "strategy": "naive"} if tuned else {})
        return {"settings": chosen, "dialogue": dialogue, "rounds": 0, "path": None, "outcome": ""}

    def planner(state: State) -> dict[str, Any]:
        settings = Settings(**state["settings"])
        if client or not settings.is_tuned:
            chat = client or _client(settings.model, settings.base_url, settings.timeout)
            answer = str(chat.call(convert_to_messages(state["dialogue"])).text)
        else:
            path = _decoded(puzzle_from(state["puzzle"]), settings)
            answer = f"Path: {written(path)}" if path else "I found no path."
        return {"dialogue": [*state["dialogue"], _turn("assistant", answer)], "rounds": state["rounds"] + 1}

    graph = StateGraph(State, Settings, input_schema=Input).add_node(begin).add_node(planner).add_node(validator)
    return graph.add_edge(START, "begin").add_edge("begin", "planner").add_edge("planner", "validator")


def solve(puzzle: Puzzle, settings: Settings, client: Client | None = None) -> Any:
    """The graph's final state. `client` is for the settings' chat model, if they name one."""
    return _compiled(None if settings.is_tuned else client).invoke({"puzzle": puzzle.to_dict()}, context=settings)


@lru_cache(maxsize=64)
def _compiled(client: Client | None) -> Any:
    return build(client).compile()


@lru_cache(maxsize=4)
def _client(model: str | None, base_url: str | None, timeout: float) -> Client:
    return Client(chat_model(model, base_url, timeout), timeout)


def _lesson(puzzle: Puzzle, settings: Settings) -> list[dict[str, str]]:
    dialogue = [_turn("system", prompts.system(settings.strategy))]
    for question, answer in prompts.examples(puzzle, settings.strategy, settings.order):
        dialogue += [_turn("user", question), _turn("assistant", answer)]
    return dialogue


def _decoded(puzzle: Puzzle, settings: Settings) -> list[Cell] | None:
    check_size(puzzle.size)
    if settings.decode == "uniform":
        return legal_moves.search(puzzle, legal_moves.uniform(puzzle), settings.beam)
    from premotor.llm.grid.pathfinder import pathfinder

    model = pathfinder(tuned_folder(settings.model))
    return model.raw(puzzle) if settings.decode == "raw" else model.legal(puzzle, settings.beam)


def validator(state: State) -> Command[Literal["planner", "__end__"]]:
    """Walk the answer, and send its first illegal move or its unmet goal back."""
    puzzle, answer = puzzle_from(state["puzzle"]), state["dialogue"][-1]["content"]
    if says_unreachable(answer):
        return _end("unreachable", None)
    acting = state["settings"]["strategy"] == "react"
    made = [(row, column) for row, column in state["path"] or ()] if acting else []
    path = find_path(answer, puzzle, made[-1] if made else None) or []
    if made and path[: len(made)] != made:  # ReAct goes on from where it stands; a model may restate the way there.
        path = made + (path[1:] if path[:1] == made[-1:] else path)
    walked = walk(puzzle, path)
    if not walked.fault or state["rounds"] >= state["settings"]["max_rounds"]:
        return _end("no_path" if walked.fault else "solved", path)
    fault = walked.fault if path else "I found no path in that reply"
    if acting:
        path = path[: walked.legal] or [puzzle.start]
    text = prompts.observation(fault, path[-1]) if acting else prompts.feedback(fault)
    update = {"dialogue": [*state["dialogue"], _turn("user", text)], "path": list(map(list, path))}
    return Command(goto="planner", update=update)


def _end(outcome: str, path: Any) -> Command[Any]:
    return Command(goto=END, update={"outcome": outcome, "path": list(map(list, path)) if path else None})


def _turn(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content or "(nothing)"}
