"""MultiTalk as a LangGraph graph: invoke it, answer its question, and stream the motion once it is approved."""

from uuid import uuid4

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from premotor.studio import multitalk

graph = multitalk.builder.compile(InMemorySaver())
thread = {"configurable": {"thread_id": uuid4().hex}}

state = graph.invoke({"request": "move the apple"}, thread, context={"seed": 1})
print(state["__interrupt__"][0].value["question"])

state = graph.invoke(Command(resume="next to the wooden cube"), thread)
print(state["__interrupt__"][0].value["action_requests"][0]["description"])

for update in graph.stream(Command(resume={"decisions": [{"type": "approve"}]}), thread, durability="sync"):
    print("ran", *update)

state = graph.get_state(thread).values
print(f"{state['outcome']}: {state['message']}")
