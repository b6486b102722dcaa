"""The app that `langgraph.json` adds to the LangGraph server, so that it serves only its own origins.

`http.cors` alone only keeps a foreign page from reading a reply. A form or a `text/plain` POST needs no preflight, and
the server reads any body as JSON, so such a page could still start a run and approve its plan.
"""

from http import HTTPStatus

from langgraph_api.config import CORS_CONFIG  # type: ignore[import-untyped]
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


class OriginGuard:
    """Refuses each request from a web page whose origin `http.cors` does not allow. Other clients send no origin."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._cors = CORSMiddleware(app, **(CORS_CONFIG or {}))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on to the server, or refuse it."""
        origin = None if scope["type"] == "lifespan" else Headers(scope=scope).get("origin")
        handler: ASGIApp
        if origin is None or self._cors.is_allowed_origin(origin):
            handler = self._app
        elif scope["type"] == "websocket":
            handler = WebSocketClose()
        else:
            handler = PlainTextResponse("This origin is not in http.cors of langgraph.json.", HTTPStatus.FORBIDDEN)
        await handler(scope, receive, send)


app = Starlette(middleware=[Middleware(OriginGuard)])
