"""Where the environment's API key goes, as a server on loopback sees it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from langchain_core.messages import HumanMessage
from support import scene_file

import premotor
from premotor import studio
from premotor.envs.grid.files import parse_puzzle
from premotor.graphs.grid.graph import solve
from premotor.graphs.grid.settings import GridSettings
from premotor.llm.factory import create_chat_model, create_context_model

PUZZLE = {"game": "hop", "size": 5, "start": [0, 0], "goal": [2, 2], "obstacles": [[2, 0]]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.headers.append(str(self.headers))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        message = {"role": "assistant", "content": "say(count(all))"}
        self.wfile.write(json.dumps({"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
        monkeypatch.delenv(name, raising=False)
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, f"secret-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret-token")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.headers, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_server_named_in_a_context_is_used_and_gets_no_secret(server):
    context = {"model": "local", "base_url": server.url, "max_rounds": 1}
    assert studio.grid.invoke({"puzzle": PUZZLE}, context=context)["rounds"] == 1
    context["scene"] = scene_file(("apple", 0.4, 0.2))
    graph = studio.plan_diffuser
    assert graph.invoke({"request": "count"}, {"thread_id": "keys"}, context=context)["outcome"] == "answered"
    assert len(server.headers) == 2 and "secret" not in "".join(server.headers)


@pytest.mark.parametrize(("suffix", "has_key"), [("/", True), ("/other", False)])
def test_only_the_address_in_the_environment_gets_the_key(suffix, has_key, server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    create_context_model("local", server.url + suffix, 10).invoke([HumanMessage("hello")])
    assert ("secret" in server.headers[0]) == has_key


def test_credentials_in_a_contexts_address_are_sent_in_place_of_the_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: secret")
    create_context_model("local", server.url.replace("//", "//me:mine@"), 10).invoke([HumanMessage("hello")])
    assert "Basic bWU6bWluZQ==" in server.headers[0] and "secret" not in server.headers[0]


def test_an_address_that_the_user_gives_gets_their_key(server):
    create_chat_model("local", server.url).invoke([HumanMessage("hello")])
    solve(parse_puzzle(PUZZLE), GridSettings(model="local", base_url=server.url, max_rounds=1))
    assert ["Bearer secret-OPENAI_API_KEY" in headers for headers in server.headers] == [True, True]


@pytest.mark.parametrize("name", ["huggingface:{}", "ollama:{}/model", "azure_openai:../../other"])
def test_a_contexts_model_cannot_be_an_address(name, server):
    with pytest.raises(premotor.InputError, match="no address in it"):
        create_context_model(name.format(server.url), None, 10)
