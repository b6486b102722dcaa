"""Who may use the workbench: only its own page, and on any address but loopback only a browser that has the token."""

import ipaddress
import os
import re
import secrets
from contextlib import suppress
from http import HTTPStatus

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from premotor.core.errors import InputError

TOKEN_VARIABLE = "PREMOTOR_TOKEN"
_MIN_TOKEN_LENGTH = 16


def is_loopback(host: str) -> bool:
    """Tell whether a host name or an address can only be this machine."""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def choose_token(host: str) -> str | None:
    """Return the environment's token; or else a new one, unless the server listens on loopback only.

    Raises:
        InputError: If the environment's token is short, or could not stand in a URL as it is.
    """
    if token := os.environ.get(TOKEN_VARIABLE):
        if not re.fullmatch(rf"[A-Za-z0-9_-]{{{_MIN_TOKEN_LENGTH},}}", token):
            raise InputError(f"{TOKEN_VARIABLE} must be {_MIN_TOKEN_LENGTH} or more letters, digits, - and _")
        return token
    return None if is_loopback(host) else secrets.token_urlsafe(24)


class AccessGuard:
    """Refuses each request from another origin, and each without the token if there is one.

    With no token the `Host` header must be loopback too, since a foreign site could point its own name at 127.0.0.1.
    The token is given once, in the address, and is then kept in a cookie that scripts cannot read.
    """

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on to the app, or answer it with a refusal or a redirect."""
        response = None if scope["type"] == "lifespan" else self._intercept(HTTPConnection(scope))
        handler: ASGIApp = self._app
        if response:
            handler = WebSocketClose() if scope["type"] == "websocket" else response
        await handler(scope, receive, send)

    def _intercept(self, request: HTTPConnection) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if origin not in (None, f"http://{host}", f"https://{host}"):
            return PlainTextResponse("Only the workbench's own page may use this server.", HTTPStatus.FORBIDDEN)
        if self._token is None:
            if is_loopback(re.sub(r":\d+$", "", host).strip("[]")):
                return None
            return PlainTextResponse("Open the workbench at the address that it printed.", HTTPStatus.FORBIDDEN)

        cookie = f"premotor-token-{request.scope['server'][1]}"  # Cookies are shared among a host's ports.
        if self._is_token(request.query_params.get("token", "")):
            response = RedirectResponse(str(request.url.remove_query_params("token")), HTTPStatus.SEE_OTHER)
            response.set_cookie(cookie, self._token, httponly=True, samesite="lax")
            return response
        if self._is_token(request.cookies.get(cookie, "")):
            return None
        return PlainTextResponse("Open the address that the server printed, with its token.", HTTPStatus.UNAUTHORIZED)

    def _is_token(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), str(self._token).encode())
