"""Serves viser's client through the workbench's own address.

viser's server checks no origin, has no login, and would open a public tunnel for any client that asks. So it listens on
a spare loopback port, where it accepts only this process, and each browser's messages are relayed to it.
"""

import asyncio
import io
import secrets
from collections.abc import Awaitable, Callable
from contextlib import redirect_stdout, suppress
from importlib.resources import files
from itertools import count
from typing import Any
from unittest.mock import patch

import viser
from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets import ConnectionClosed, Origin, Subprotocol
from websockets.asyncio import client, server

from premotor.web.tasks import run_until_first_ends

_serve = server.serve
_HOST = "127.0.0.1"
_HIDE_ALL_BUT_THE_CANVAS = "<style>body *{visibility:hidden!important}canvas{visibility:visible!important}</style>"
"""The workbench has controls of its own, in place of viser's panel and notices."""


class _PrivateServer(viser.ViserServer):
    def request_share_url(self, verbose: bool = True) -> None:
        """Never open a tunnel."""


class Viewer:
    """One viser server, whose clients each have a scene of their own.

    Attributes:
        page: The client's HTML, which holds all its scripts.
    """

    def __init__(self) -> None:
        client_page = files(viser).joinpath("client/build/index.html").read_text(encoding="utf-8")
        self.page = client_page.replace("</head>", f"{_HIDE_ALL_BUT_THE_CANVAS}</head>", 1)
        self._origin = Origin(secrets.token_hex(16))
        self._keys: dict[int, str] = {}
        self._waiting: dict[str, Callable[[viser.ClientHandle], object]] = {}
        with patch.object(server, "serve", self._serve_privately), redirect_stdout(io.StringIO()):
            self._server = _PrivateServer(_HOST, port=0, verbose=False)
        self._server.gui.configure_theme(show_logo=False, show_share_button=False)
        scene = self._server.scene
        scene.configure_environment_map(None)
        scene.configure_default_lights(False, cast_shadow=False)
        scene.add_light_ambient("/ambient light", intensity=1.6)
        scene.add_light_directional("/sun", intensity=1.7, position=(-0.5, -0.9, 2))
        self._server.on_client_connect(self._on_connect)

    def close(self) -> None:
        """Stop viser's server."""
        with redirect_stdout(io.StringIO()):
            self._server.stop()

    async def relay(self, browser: WebSocket, on_ready: Callable[[viser.ClientHandle], None]) -> None:
        """Relay messages both ways until one side closes. `on_ready` is called, on this loop, with the new client."""
        key, loop = secrets.token_hex(8), asyncio.get_running_loop()
        self._waiting[key] = lambda handle: loop.call_soon_threadsafe(on_ready, handle)
        subprotocols = [Subprotocol(name) for name in browser.scope["subprotocols"]]
        address = f"ws://{_HOST}:{self._server.get_port()}/{key}"
        options: dict[str, Any] = {"proxy": None, "compression": None, "max_size": None, "ping_interval": None}
        try:
            async with client.connect(
                address, origin=self._origin, subprotocols=subprotocols or None, **options
            ) as own:
                await browser.accept(own.subprotocol)

                async def pass_up() -> None:
                    async for message in browser.iter_bytes():
                        await own.send(message)

                async def pass_down() -> None:
                    while True:
                        await browser.send_bytes(await own.recv(decode=False))

                with suppress(ConnectionClosed, WebSocketDisconnect):
                    await run_until_first_ends(pass_up(), pass_down())
        finally:
            self._waiting.pop(key, None)

    def _serve_privately(
        self, handler: Callable[[server.ServerConnection], Awaitable[None]], *address: Any, **options: Any
    ) -> server.serve:
        """Take the place of `websockets`' own function, for which viser has no options."""
        client_ids = count()  # viser numbers its clients in the same way.

        async def handle(connection: server.ServerConnection) -> None:
            client_id = next(client_ids)
            self._keys[client_id] = connection.request.path.lstrip("/") if connection.request else ""
            try:
                await handler(connection)
            finally:
                del self._keys[client_id]

        options |= {"origins": [self._origin], "process_request": None}
        return _serve(handle, *address, **options)

    async def _on_connect(self, handle: viser.ClientHandle) -> None:
        if notify := self._waiting.get(self._keys.get(handle.client_id, "")):
            notify(handle)
