"""The LangChain tools in a real agent. Its model is scripted, to force each call."""

import json
import runpy

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from support import ROOT, Scripted, at, scene_file

from premotor import InputError
from premotor.agent_tools import create_tools

CONFIG = {"configurable": {"thread_id": "1"}}


class Caller(Scripted):
    """Looks, plans its one reply, executes while a plan waits, and then reports the outcome."""

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        last = json.loads(messages[-1].text) if messages[-1].type == "tool" else {}
        if last.get("outcome") == "needs_approval":
            name, args = "execute", {"plan_id": last["plan_id"]}
        else:
            name, args = ("plan", {"request": self.replies[0]}) if last else ("look", {})
        reply = AIMessage("", tool_calls=[{"name": name, "args": args, "id": str(len(messages))}])
        if last.get("outcome") not in (None, "needs_approval"):
            reply = AIMessage(last["outcome"])
        return ChatResult(generations=[ChatGeneration(message=reply)])


def decide(agent, kind, **fields):
    return agent.invoke(Command(resume={"decisions": [{"type": kind, **fields}]}), CONFIG)


def waiting(state):
    return state["__interrupt__"][0].value["action_requests"][0]["args"]


def test_a_plan_is_edited_and_then_approved_through_interrupts():
    tools = create_tools(scene=scene_file(("red block", 0.4, 0.2)), pictures=True)
    assert {tool.name: list(tool.args) for tool in tools} == {
        "look": [],
        "plan": ["request"],
        "answer": ["text"],
        "execute": ["plan_id"],
        "stop": [],
    }
    agent = create_agent(Caller(replies=["put(red_block_1, center)"]), tools, checkpointer=InMemorySaver())
    first = waiting(agent.invoke({"messages": [("user", "tidy")]}, CONFIG))
    action = {"name": "execute", "args": {"step": 1, "place": [0.6, -0.1]}}
    second = waiting(decide(agent, "edit", edited_action=action))
    assert second["plan_id"] != first["plan_id"]
    assert waiting(decide(agent, "approve", plan_id=first["plan_id"])) == second

    *_, result, last = decide(agent, "approve")["messages"]
    assert last.text == "done" and at(result.artifact["after"][0], 0.6, -0.1)
    assert [block["type"] for block in result.content] == ["text", "image"] and '"after"' not in result.text


def test_the_example_moves_nothing_when_the_person_says_no():
    run_agent = runpy.run_path(str(ROOT / "examples" / "agent.py"))["run_agent"]
    model, scene = Caller(replies=["put(red_block_1, center)"]), scene_file(("red block", 0.4, 0.2))
    assert run_agent(model, "tidy", ask=lambda question: "no", scene=scene) == "rejected"


def test_bad_input_is_named():
    with pytest.raises(InputError, match='no option "approve"'):
        create_tools(approve=True)
    answer = next(tool for tool in create_tools() if tool.name == "answer")
    assert "no question is waiting" in answer.invoke({"text": "the red one"})
