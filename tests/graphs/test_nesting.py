"""Each graph as a node of a user's graph."""

import json
import runpy
from dataclasses import dataclass
from pathlib import Path

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command
from pydantic import BaseModel
from support import ROOT, scene_file

from premotor import studio
from premotor.graphs.settings import Settings, read_settings

APPROVE = Command(resume={"decisions": [{"type": "approve"}]})


@dataclass
class OwnContext:
    operator: str = "night shift"
    scene: str | None = None


def nest(graph):
    builder = StateGraph(MessagesState, OwnContext).add_node("premotor", graph).add_edge(START, "premotor")
    return builder.compile(InMemorySaver())


def test_multitalk_remembers_earlier_requests_under_messages_state(capsys):
    runpy.run_path(str(ROOT / "examples" / "nested_graph.py"))
    moved, undone = capsys.readouterr().out.splitlines()
    assert moved.startswith("Done and checked.") and undone.startswith("Done and checked. Undo")


def test_plan_diffuser_takes_a_chat_message_as_the_answer_to_its_question():
    context = OwnContext(scene=str(Path(scene_file(("red block", 0.4, 0.2), ("blue bowl", 0.6, -0.2))).resolve()))
    graph, thread = nest(studio.plan_diffuser), {"configurable": {"thread_id": "nested"}}
    state = graph.invoke({"messages": [("user", "move the block")]}, thread, context=context)
    assert "question" in state["__interrupt__"][0].value
    state = graph.invoke({"messages": [("user", "into the bowl")]}, thread, context=context)
    assert "red block 1 in blue bowl 1" in state["__interrupt__"][0].value["action_requests"][0]["description"]
    assert graph.invoke(APPROVE, thread)["messages"][-1].text.startswith("Done and checked.")


def test_the_grid_graph_reads_its_puzzle_from_a_message():
    puzzle = {"game": "hop", "size": 5, "start": [0, 0], "goal": [2, 2], "obstacles": [[2, 0]]}
    thread = {"configurable": {"thread_id": "grid"}}
    state = nest(studio.grid).invoke({"messages": [("user", json.dumps(puzzle))]}, thread, context=OwnContext())
    assert state["messages"][-1].text.replace(" ", "").endswith("(2,2)")


class PydanticContext(BaseModel):
    seed: int = 4
    operator: str = "night shift"


@pytest.mark.parametrize(
    "context",
    [Settings(seed=4), {"seed": 4, "operator": "x"}, PydanticContext(), {"model": "mine", "premotor": {"seed": 4}}],
)
def test_settings_are_read_from_any_context(context):
    assert read_settings(Settings, context) == Settings(seed=4)
