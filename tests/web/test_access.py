"""Who the real server lets in, and that it refuses a command about a plan which is no longer the waiting one."""

import json
import os

import httpx
import psutil
import pytest
from browser import workbench
from support import cli, free_port, scene_file
from websockets import InvalidStatus
from websockets.sync.client import connect

import premotor
from premotor import InputError
from premotor.web.access import TOKEN_VARIABLE, choose_token

TOKEN = "0123456789abcdef-_"
FOREIGN = "https://pages.example"


def wait_for_state(socket, condition):
    while not condition(state := json.loads(socket.recv(timeout=120))):
        pass
    return state


def test_other_origins_and_stale_commands_are_refused():
    old = premotor.run("put(red_block_1, center)", scene=scene_file(("red block", 0.4, 0.2)))
    port = free_port()
    with workbench(port, "--thread", old.thread) as url, httpx.Client(base_url=url, timeout=120) as http:
        assert "frame-ancestors 'none'" in http.get("/").headers["content-security-policy"]
        for headers in (
            {"Origin": FOREIGN},
            {"Origin": "null"},
            {"Origin": "http://127.0.0.1:1"},
            {"Host": "x.example"},
        ):
            assert http.post("/api/stop", headers=headers).status_code == 403
            assert http.get("/api/threads", headers=headers).status_code == 403

        (process,) = (child for child in psutil.Process().children() if str(port) in child.cmdline())
        listening = [link.laddr for link in process.net_connections() if link.status == psutil.CONN_LISTEN]
        assert [address.ip for address in listening] == ["127.0.0.1"] * 2  # Its own port, and viser's.
        for address in listening:
            with pytest.raises(InvalidStatus, match="403"):
                connect(f"ws://127.0.0.1:{address.port}/api/tabs", origin=FOREIGN, proxy=None)

        with connect(f"ws://127.0.0.1:{port}/api/tabs?thread={old.thread}", origin=url, proxy=None) as socket:
            tab = wait_for_state(socket, lambda state: state.get("pause") == old.plan_id)["tab"]
            commands = f"/api/tabs/{tab}/commands"
            new = premotor.run("put(red_block_1, at(0.6, 0.1))", thread=old.thread)
            wait_for_state(socket, lambda state: state.get("pause") == new.plan_id and not state["stage"])
            for command in ({"type": "approve"}, {"type": "say", "text": "yes"}):
                assert "has changed" in http.post(commands, json={**command, "pause": old.plan_id}).json()["refusal"]
            assert "not a valid command" in http.post(commands, content=b"\xff{").json()["refusal"]
        assert not premotor.resume(old.thread).moved
        assert http.get(f"/threads/{old.thread}/reports/2").status_code == 200
        assert http.get(f"/threads/{old.thread}/reports/3").status_code == 404

        assert "is in use" in cli("chat", "--web", "--port", str(port)).stderr


def test_with_a_token_nothing_is_served_without_it():
    port = free_port()
    with (
        workbench(port, env=os.environ | {TOKEN_VARIABLE: TOKEN}) as url,
        httpx.Client(base_url=url, timeout=120) as http,
    ):
        for path in ("/", "/api/threads", "/static/workbench.js", "/view/1", "/?token=wrong", "/?token=é"):
            assert http.get(path).status_code == 401
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{port}/api/tabs", proxy=None)
        assert http.get(f"/?token={TOKEN}", follow_redirects=True).url == f"{url}/"
        assert http.get("/api/threads").json() == []
        assert http.post("/api/stop", headers={"Origin": FOREIGN}).status_code == 403


def test_any_address_but_loopback_gets_a_token(monkeypatch):
    monkeypatch.delenv(TOKEN_VARIABLE, raising=False)
    assert [choose_token(host) for host in ("127.0.0.1", "::1", "localhost")] == [None] * 3
    assert all(len(choose_token(host)) >= 32 for host in ("0.0.0.0", "::", "192.0.2.1", "localhost.example"))
    monkeypatch.setenv(TOKEN_VARIABLE, "short")
    with pytest.raises(InputError, match="16 or more"):
        choose_token("127.0.0.1")
