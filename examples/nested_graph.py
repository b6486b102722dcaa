"""MultiTalk as one node of your own chat graph, which has a context of its own."""

from dataclasses import dataclass, field
from uuid import uuid4

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

from premotor.studio import multitalk


@dataclass
class Context:
    operator: str
    premotor: dict = field(default_factory=dict)  # Premotor reads its settings from here.


builder = StateGraph(MessagesState, Context)
builder.add_node("arm", multitalk)
builder.add_edge(START, "arm")
graph = builder.compile(InMemorySaver())
thread = {"configurable": {"thread_id": uuid4().hex}}
context = Context("night shift", {"seed": 1})

for request in ("put the apple next to the wooden cube", "undo that"):
    graph.invoke({"messages": [("user", request)]}, thread, context=context)
    state = graph.invoke(Command(resume={"decisions": [{"type": "approve"}]}), thread, context=context)
    print(state["messages"][-1].text)
