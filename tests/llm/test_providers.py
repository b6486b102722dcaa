"""The providers' real clients against a stand-in server on loopback, which speaks each one's protocol."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

import pytest
from langchain_core.messages import HumanMessage
from PIL import Image
from pydantic import TypeAdapter
from support import Scripted, scene, scene_file

import premotor
from premotor.cli.main import main
from premotor.core.errors import ModelError, ReplyError
from premotor.envs.grid.files import parse_puzzle
from premotor.envs.grid.puzzle import format_cells
from premotor.envs.grid.search import shortest_path
from premotor.evals.baselines.programs import write_program
from premotor.graphs.grid.graph import solve
from premotor.graphs.grid.settings import GridSettings
from premotor.graphs.model_clients import create_client
from premotor.graphs.settings import Settings
from premotor.language.terms import write
from premotor.llm.completions import read_logged_reply
from premotor.prompts import roles
from premotor.prompts.dialogue import turn

PLAN = "put(apple_1, center)"
TOOL_ARGUMENTS = {"reasoning": "It is the only one.", "calls": PLAN}
MODELS = {
    "openai": ("openai:gpt-4o", {}),
    "responses": ("openai:gpt-4o", {"use_responses_api": True}),
    "anthropic": ("anthropic:some-claude", {}),
    "google_genai": ("google_genai:some-gemini", {}),
    "ollama": ("ollama:some-llama", {}),
}


def write_body(path, text="", finish=None, calls=(), tokens=7):
    """Return a reply in the protocol that the path belongs to. `calls` holds the arguments of each tool call."""
    if path.endswith("/api/chat"):
        tools = [{"function": {"name": "reply", "arguments": call}} for call in calls]
        message = {"role": "assistant", "content": text, "tool_calls": tools}
        ending = {"done": True, "done_reason": finish or "stop", "prompt_eval_count": tokens, "eval_count": 3}
        return {"model": "m", "message": message, **({"done": False} if finish == "hang up" else ending)}
    if path.endswith("/messages"):
        tools = [{"type": "tool_use", "id": f"t{n}", "name": "reply", "input": call} for n, call in enumerate(calls)]
        content, usage = tools or [{"type": "text", "text": text}], {"input_tokens": tokens, "output_tokens": 3}
        return {"id": "m", "role": "assistant", "content": content, "stop_reason": finish or "end_turn", "usage": usage}
    if ":generateContent" in path:
        parts = [{"functionCall": {"name": "reply", "args": call}} for call in calls] or [{"text": text}]
        return {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": finish or "STOP"}]}
    functions = [{"name": "reply", "arguments": json.dumps(call)} for call in calls]
    if path.endswith("/responses"):
        content = [{"type": "output_text", "text": text, "annotations": []}]
        output = [{"type": "function_call", "call_id": "t", **function} for function in functions]
        output = output or [{"type": "message", "id": "m", "role": "assistant", "content": content}]
        ending = {"status": "incomplete", "incomplete_details": {"reason": finish}} if finish else {}
        return {"id": "r", "model": "m", "output": output, "status": "completed", **ending}
    tools = [{"id": f"t{n}", "type": "function", "function": function} for n, function in enumerate(functions)]
    message = {"role": "assistant", "content": text, "tool_calls": tools}
    return {"choices": [{"index": 0, "message": message, "finish_reason": finish or "stop"}]}


class Handler(BaseHTTPRequestHandler):
    """Answers with the next step of `server.script`: a status with its message, or the arguments of `write_body`."""

    def do_POST(self):
        server = self.server
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        server.seen.append((self.path, str(self.headers)))
        step = server.script[min(len(server.requests), len(server.script)) - 1]
        if isinstance(step, tuple):
            status, body = step[0], {"error": {"code": step[0], "message": step[1]}}
        else:
            status, body = 200, write_body(self.path, **step)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """Every provider's address in the environment is this server's, and every key is a secret."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.seen, server.url = [], [], f"http://127.0.0.1:{server.server_port}"
        server.script = [{"text": PLAN}]
        for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "OLLAMA_HOST"):
            monkeypatch.setenv(name, server.url)
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", server.url)
        for name in ("OPENAI", "ANTHROPIC", "GOOGLE", "OLLAMA"):
            monkeypatch.setenv(f"{name}_API_KEY", f"secret-{name}")
        monkeypatch.setattr("premotor.llm.client._FIRST_RETRY_DELAY", 0)
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


def connect(provider, base_url=None, **options):
    name, own_options = MODELS[provider]
    pytest.importorskip(f"langchain_{name.partition(':')[0]}")
    return create_client(Settings(model=name, base_url=base_url, model_options={**own_options, **options}))


def plan(client, picture=None):
    dialogue = [turn("user", "centre the apple")]
    return write(roles.planner(client, scene(("apple", 0.4, 0.2)), dialogue, "goals", picture=picture).plan)


@pytest.fixture
def picture():
    Image.new("RGB", (64, 48), "red").save("look.jpg")
    return Path("look.jpg")


@pytest.mark.parametrize(
    ("provider", "finish"),
    [
        *[("openai", finish) for finish in ("length", "content_filter")],
        *[("responses", finish) for finish in ("max_output_tokens", "content_filter", "a new reason")],
        *[("anthropic", finish) for finish in ("max_tokens", "refusal", "model_context_window_exceeded")],
        *[("google_genai", finish) for finish in ("MAX_TOKENS", "SAFETY", "RECITATION", "OTHER")],
        *[("ollama", finish) for finish in ("length", "hang up")],
    ],
)
def test_a_reply_that_is_cut_off_is_never_a_plan(server, provider, finish):
    server.script, client = [{"text": PLAN, "finish": finish}], connect(provider)
    client.replies = []
    with pytest.raises(ReplyError, match="cut off"):
        plan(client)
    with pytest.raises(ReplyError, match="cut off"):
        read_logged_reply(client.replies[0])


def test_an_unknown_finish_reason_is_no_fault(server):
    server.script = [{"text": PLAN, "finish": "eos"}]
    assert plan(connect("openai")) == PLAN


def test_the_grid_and_the_baselines_refuse_a_cut_reply_too(server):
    puzzle = parse_puzzle({"game": "hop", "size": 5, "start": [0, 0], "goal": [2, 2], "obstacles": [[2, 0]]})
    answer = f"Path: {format_cells(shortest_path(puzzle))}"
    server.script = [{"text": answer, "finish": "length"}, {"text": answer}, {"text": "x = 1", "finish": "length"}]
    state = solve(puzzle, GridSettings(model="local", base_url=server.url, model_options={"temperature": 0.5}))
    assert (state["outcome"], state["rounds"], server.requests[0]["temperature"]) == ("solved", 2, 0.5)
    with pytest.raises(ReplyError, match="cut off"):
        write_program(connect("openai"), "progprompt", scene(("apple", 0.4, 0.2)), "centre the apple")
    assert "tools" not in server.requests[-1]


@pytest.mark.parametrize("provider", MODELS)
def test_a_picture_a_tool_and_the_options_reach_every_provider(server, provider, picture):
    server.script = [{"calls": [TOOL_ARGUMENTS]}]
    assert plan(connect(provider, vision=True, tools=True, temperature=0.25, max_tokens=777), picture) == PLAN
    (request,) = map(json.dumps, server.requests)
    assert base64.b64encode(picture.read_bytes())[-40:].decode() in request.replace("-", "+").replace("_", "/")
    assert '"temperature": 0.25' in request and ": 777" in request and '"name": "reply"' in request


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [("gpt-4o", {}, True), ("gpt-4o", {"vision": False, "tools": False}, False), ("unheard-of", {}, False)],
)
def test_the_profile_decides_unless_an_option_does(server, picture, name, options, expected):
    assert plan(create_client(Settings(model=f"openai:{name}", model_options=options)), picture) == PLAN
    assert ("image_url" in json.dumps(server.requests[0]), "tools" in server.requests[0]) == (expected, expected)


def test_a_damaged_picture_is_left_out(server, picture):
    picture.write_bytes(picture.read_bytes()[:200])
    assert plan(connect("openai"), picture) == PLAN
    assert "image_url" not in json.dumps(server.requests[0])


def test_text_is_the_fallback_when_tools_are_refused(server):
    server.script, client = [(400, "this model does not support tools"), {"text": PLAN}], connect("openai")
    assert plan(client) == plan(client) == PLAN
    assert ["tools" in request for request in server.requests] == [True, False, False]


@pytest.mark.parametrize("calls", [[TOOL_ARGUMENTS, TOOL_ARGUMENTS], [{"calls": [PLAN]}], [{}]])
def test_a_misused_tool_is_sent_back(server, calls):
    server.script = [{"calls": calls}, {"calls": [TOOL_ARGUMENTS]}]
    assert plan(connect("openai")) == PLAN
    assert "must be called once" in server.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize("limit", [{}, {"max_tokens": 500}, {"max_completion_tokens": 500}])
def test_a_server_is_sent_only_the_limit_that_was_given(server, limit):
    plan(connect("openai", server.url, **limit))
    assert {name: value for name, value in server.requests[0].items() if name.startswith("max_")} == limit


def test_ollama_gets_its_own_name_a_long_context_and_retries(server):
    server.script = [(503, "loading"), (500, "busy"), {"text": PLAN}]
    assert plan(connect("ollama", f"{server.url}/v1")) == PLAN
    assert [path for path, _ in server.seen] == ["/api/chat"] * 3
    assert (server.requests[0]["model"], server.requests[0]["options"]) == ("some-llama", {"num_ctx": 16384})


def test_a_full_context_in_ollama_is_an_error(server):
    server.script = [{"text": PLAN, "tokens": 2048}]
    with pytest.raises(ModelError, match="context of 2048 tokens is full"):
        plan(connect("ollama", num_ctx=2048))


@pytest.mark.parametrize(
    ("provider", "status", "message", "hint"),
    [
        ("openai", 429, "insufficient_quota", "out of credit"),
        ("openai", 402, "payment required", "out of credit"),
        ("openai", 422, f"bad input: {'QUJD' * 50}", "check the model options"),
        ("openai", 400, "context_length_exceeded", "does not fit"),
        ("anthropic", 400, "Your credit balance is too low", "out of credit"),
        ("google_genai", 403, "denied", "check the API key"),
        ("ollama", 404, "no such model", "check the model's name"),
    ],
)
def test_an_error_names_its_cause(server, provider, status, message, hint):
    server.script = [(status, message)]
    with pytest.raises(ModelError, match=f"answered {status} .*{hint}") as caught:
        plan(connect(provider))
    assert "QUJD" not in str(caught.value)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"model_options": {"temprature": 0}}, 'did you mean "temperature"'),
        ({"model_options": {"api_key": "abc"}}, "set it in the environment"),
        ({"model_options": {"model_kwargs": {"extra_headers": {}}}}, "set it in the environment"),
        ({"model_options": {"vision": "no"}}, "true or false"),
        ({"model_options": {"seed": object()}}, "plain JSON"),
        ({"model_options": ["temperature"]}, "must be a dictionary"),
        ({"model": None, "model_options": {"temperature": 0}}, "embedded model takes no"),
        ({"model": Scripted(replies=[]), "model_options": {"temperature": 0}}, "model object takes only"),
        ({"analyzer_model": "judge"}, "come with --analyzer-base-url"),
        ({"analyzer_model": "embedded", "analyzer_options": {"temperature": 0}}, "embedded analyzer takes no"),
        ({"analyzer_options": {"temperature": 0}}, "need --analyzer-model"),
        ({"analyzer_model": "openai:gpt-4o", "method": "plan-diffuser"}, "multitalk alone"),
    ],
)
def test_a_bad_option_is_refused_by_name(server, given, words):
    with pytest.raises(premotor.InputError, match=words):
        premotor.run("hello", **{"model": "openai:gpt-4o", **given})
    assert not server.requests


def test_a_context_sets_only_harmless_options(server):
    with pytest.raises(premotor.InputError, match="a context cannot set"):
        create_client(Settings(model="openai:gpt-4o", model_options={"extra_body": {}}), is_context=True)


@pytest.mark.parametrize("provider", ["openai", "ollama"])
@pytest.mark.parametrize(
    ("planner", "analyzer", "is_context", "expected"),
    [
        ("/a", None, False, [False, True]),
        (None, "/b", False, [True, False]),
        ("/a", "/b", False, [False, False]),
        ("/a", "/a", False, [True, True]),
        ("/a", "/a", True, [False, False]),
    ],
)
def test_a_key_never_goes_to_a_second_address(server, provider, planner, analyzer, is_context, expected):
    pytest.importorskip(f"langchain_{provider}")
    models = {"model": f"{provider}:one", "analyzer_model": f"{provider}:two"}
    addresses = {"base_url": planner and server.url + planner, "analyzer_base_url": analyzer and server.url + analyzer}
    client = create_client(Settings(**models, **addresses), is_context=is_context)
    for role in (client, client.analyzer):
        role.call([HumanMessage("hello")])
    assert ["secret" in headers for _, headers in server.seen] == expected
    assert client.usage["calls"] == 2


@pytest.mark.usefixtures("no_report")
def test_a_thread_keeps_its_two_models_and_stores_no_picture_of_theirs(server, capsys):
    server.script = [{"text": "ask(what)"}, {"text": PLAN}, {"calls": [{"reasoning": "Right.", "calls": "accept"}]}]
    models = ["--model", "openai:small", "--model-option", "vision=true", "--analyzer-model", "openai:gpt-4o"]
    main(["run", "centre it", "--scene", str(scene_file(("apple", 0.4, 0.2))), "--json", *models])
    result = premotor.resume(json.loads(capsys.readouterr().out)["thread"], answers=["the apple"])
    assert (result.outcome, result.usage["calls"]) == ("needs_approval", 3)
    assert [request["model"] for request in server.requests] == ["small", "small", "gpt-4o"]

    (url,) = {request["messages"][1]["content"][0]["image_url"]["url"] for request in server.requests}
    encoded = url.removeprefix("data:image/jpeg;base64,").encode()
    (look,) = Path("home").rglob("look-*.jpg")
    assert base64.b64decode(encoded) == look.read_bytes() and Image.open(BytesIO(look.read_bytes())).width > 600
    stored = [file for file in Path("home").rglob("*") if file.is_file()]
    assert any(file.name == "checkpoints.sqlite" for file in stored)
    assert not any(encoded[2000:2100] in file.read_bytes() for file in stored)


def test_a_server_can_describe_the_options_of_a_context():
    assert {"model_options", "analyzer_model"} <= set(TypeAdapter(Settings).json_schema()["properties"])


def test_an_evaluation_logs_the_analyzer_and_the_options_but_no_address(server, capsys):
    server.script = [{"text": "accept"}]
    command = ["eval", "analyzer", "--episodes", "1", "--out", "log", "--json", "--analyzer-model", "judge"]
    command += ["--analyzer-base-url", server.url, "--analyzer-option"]
    assert main([*command, "temperature=0"]) == 0
    log = Path("log/episodes.jsonl").read_text()
    record = json.loads(log.splitlines()[0])
    assert (record["settings"]["analyzer_model"], record["replies"]) == ("judge", ["accept"])
    assert record["settings"]["analyzer_options"] == {"temperature": 0} and server.url not in log
    assert main([*command, "temperature=1"]) != 0
    assert "was made with analyzer options" in "".join(capsys.readouterr())
