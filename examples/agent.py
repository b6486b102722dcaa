"""A LangChain agent that uses the arm. It needs a model that calls tools, and you approve each plan at the terminal.

python examples/agent.py openai:gpt-4.1 "clear the fruit into the bowl"
"""

import sys
from pathlib import Path

from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from premotor.agent_tools import create_tools

KITCHEN = Path(__file__).with_name("kitchen.yaml")
SYSTEM_PROMPT = "You work a robot arm. Look before you plan, and tell the person how each request ended."


def run_agent(model, task, ask=input, scene=KITCHEN):
    """Give the agent a task, put each plan to the person, and return the agent's last words."""
    agent = create_agent(model, create_tools(scene=scene), system_prompt=SYSTEM_PROMPT, checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "example"}}
    state = agent.invoke({"messages": [{"role": "user", "content": task}]}, config)
    while interrupts := state.get("__interrupt__"):
        plan = interrupts[0].value["action_requests"][0]
        is_approved = ask(f"{plan['description']} Move the arm? [yes/no] ").strip().lower() == "yes"
        state = agent.invoke(Command(resume={"decisions": [{"type": "approve" if is_approved else "reject"}]}), config)
    return state["messages"][-1].text


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(run_agent(*sys.argv[1:]))
