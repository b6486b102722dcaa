"""A real `langgraph dev` server, through the SDK, with the shipped models."""

import json
import os
import runpy
import sys
import time
from pathlib import Path

import httpx
from langgraph_sdk import get_sync_client
from support import ROOT, free_port, scene_file, server

APPROVE = {"resume": {"decisions": [{"type": "approve"}]}}
ORIGINS = {
    "https://smith.langchain.com": True,
    "http://localhost:3000": True,
    "http://127.0.0.1:2024": True,
    "https://pages.example": False,
    "http://localhost.pages.example": False,
    "null": False,
}
"""Values of the `Origin` header, and whether the server accepts them."""
OFFLINE = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "true", "LANGSMITH_TRACING": "false"}


def decide(kind, **fields):
    return {"resume": {"decisions": [{"type": kind, **fields}]}}


def check_origins(url, client):
    """A foreign page is refused both with a preflight and with a request that needs none."""
    for origin, is_own in ORIGINS.items():
        preflight = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        allowed = httpx.options(f"{url}/threads", headers=preflight).headers.get("Access-Control-Allow-Origin")
        assert allowed == (origin if is_own else None)
        threads = client.threads.count()
        reply = httpx.post(f"{url}/threads", content="{}", headers={"Origin": origin, "Content-Type": "text/plain"})
        assert (reply.status_code, client.threads.count() - threads) == ((200, 1) if is_own else (403, 0))


def test_all_three_graphs_run_on_the_server():
    Path("langgraph.json").write_text((ROOT / "langgraph.json").read_text())
    Path("src").symlink_to(ROOT / "src")
    context, port = (
        {"scene": str(Path(scene_file(("red block", 0.4, 0.2), ("blue bowl", 0.6, -0.2))).resolve())},
        free_port(),
    )
    command = [Path(sys.executable).with_name("langgraph"), "dev", "--no-browser", "--no-reload", "--port", str(port)]
    with server(command, port, env=os.environ | OFFLINE) as url:
        while not httpx.get(f"{url}/ok", timeout=240).is_success:
            time.sleep(0.3)
        client = get_sync_client(url=url, api_key=None)
        assistants = {each["graph_id"]: each["assistant_id"] for each in client.assistants.search()}
        schemas = client.assistants.get_schemas(assistants["multitalk"])
        assert set(schemas["input_schema"]["properties"]) == {"request", "messages"}
        assert {"scene", "seed", "model"} <= set(schemas["context_schema"]["properties"])

        check_origins(url, client)

        def talk(graph):
            thread = client.threads.create()["thread_id"]
            return lambda **given: client.runs.wait(thread, graph, **given)

        run = talk("multitalk")
        state = run(input={"messages": [{"role": "user", "content": "move the block"}]}, context=context)
        assert state["messages"][-1]["content"] == state["__interrupt__"][0]["value"]["question"]
        state = run(input={"messages": [{"role": "user", "content": "into the bowl"}]})
        assert "red block 1 in blue bowl 1" in state["__interrupt__"][0]["value"]["action_requests"][0]["description"]
        shown = state["__interrupt__"][0]["value"]["action_requests"][0]
        elsewhere = {**shown["args"], "plan": json.dumps(["grasp(red_block_1)", "move(0.5, 0.05, 0.02)", "home"])}
        state = run(command=decide("edit", edited_action={"name": "execute", "args": elsewhere}))
        assert "0.5, 0.05" in state["__interrupt__"][0]["value"]["action_requests"][0]["args"]["plan"][1]
        assert run(command=decide("reject"))["outcome"] == "rejected"
        run(input={"request": "put the block in the bowl"})
        assert run(command={"goto": "__end__"})["outcome"] == "rejected"
        run(input={"request": "put the block in the bowl"})
        assert run(command=APPROVE)["outcome"] == "done"
        assert run(input={"request": "is the bowl empty?"})["message"] == "No, blue bowl 1 holds red block 1."

        run = talk("plan_diffuser")
        for words in ("move the block", "put the block in the bowl"):
            assert run(input={"messages": [{"role": "user", "content": words}]}, context=context)["__interrupt__"]
            state = run(command={"goto": "__end__"})  # Agent Chat UI's "Mark as Resolved".
            assert (state["outcome"], state["moved"], state["request"]) == ("rejected", False, words)
            assert "__interrupt__" not in state

        run = talk("plan_diffuser")
        assert "question" in run(input={"request": "move the block"}, context=context)["__interrupt__"][0]["value"]
        answer = {"type": "edit", "edited_action": {"name": "answer", "args": {"answer": "into the bowl"}}}
        review = run(command={"resume": {"decisions": [answer]}})["__interrupt__"][0]["value"]["review_configs"][0]
        assert review["allowed_decisions"] == ["approve", "edit", "reject"]
        assert run(command=APPROVE)["outcome"] == "done"

        state = talk("multitalk")(input={"request": "hello"}, context={"scene": "none.yaml"})
        assert (state["outcome"], "No such file" in state["message"]) == ("error", True)
        puzzle = {"game": "hop", "size": 5, "start": [0, 0], "goal": [2, 2], "obstacles": [[2, 0]]}
        assert talk("grid")(input={"puzzle": puzzle})["path"] == [[0, 0], [0, 2], [2, 2]]


def test_the_example_invokes_streams_and_resumes(capsys):
    runpy.run_path(str(ROOT / "examples" / "graph.py"))
    assert capsys.readouterr().out.splitlines()[-1].startswith("done: ")


def test_the_diagrams_are_those_of_the_code():
    drawn = runpy.run_path(str(ROOT / "docs" / "draw_graphs.py"))["page"]()
    assert drawn == (ROOT / "docs" / "graphs.md").read_text(), "run python docs/draw_graphs.py"
    assert all(f"## {name}" in drawn for name in json.loads((ROOT / "langgraph.json").read_text())["graphs"])
