"""The workbench's addresses. They serve its own page, and are no public interface."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from http import HTTPStatus
from pathlib import Path

import viser
from pydantic import BaseModel, FiniteFloat, ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from premotor.core.errors import InputError
from premotor.language.wording import to_sentence
from premotor.web.access import AccessGuard
from premotor.web.commands import COMMAND
from premotor.web.scene.stage import Stage
from premotor.web.scene.viewer import Viewer
from premotor.web.tab import Tab
from premotor.web.tasks import run_until_first_ends
from premotor.web.workbench import Workbench

_STATIC = Path(__file__).parent / "static"
_PAGE_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'"
_VIEW_POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'"
"""Neither page can load anything from elsewhere, and no other site can put it in a frame and steer a click."""


class _ViewChoice(BaseModel):
    """What the page sends over its socket: a moment of the rehearsal, or whether to show the refused change."""

    time: FiniteFloat | None = None
    shows_objection: bool | None = None


class _Routes:
    def __init__(self, workbench: Workbench) -> None:
        self._workbench = workbench
        self._viewer = Viewer()
        self._tabs: dict[str, Tab] = {}

    @asynccontextmanager
    async def lifespan(self, app: Starlette) -> AsyncIterator[None]:
        with closing(self._viewer):
            yield

    async def page(self, request: Request) -> Response:
        headers = {"Content-Security-Policy": _PAGE_POLICY, "Referrer-Policy": "same-origin"}
        return FileResponse(_STATIC / "index.html", headers=headers)

    def threads(self, request: Request) -> Response:
        return JSONResponse(self._workbench.list_threads())

    def report(self, request: Request) -> Response:
        file = self._workbench.report_path(request.path_params["thread"], request.path_params["number"])
        return FileResponse(file, filename=file.name)

    async def stop(self, request: Request) -> Response:
        return JSONResponse({"was_running": self._workbench.stop()})

    async def command(self, request: Request) -> Response:
        try:
            command = COMMAND.validate_json(await request.body())
        except ValidationError as error:
            raise InputError(f"that is not a valid command: {error.errors()[0]['msg']}") from error
        self._find_tab(request).apply(command)
        return JSONResponse({})

    async def picture(self, request: Request) -> Response:
        view, pictures = self._find_tab(request).conversation.view, {}
        if view and view.look:
            pictures[view.look.name] = view.look.picture
        if view and view.plan:
            pictures |= {f"{view.plan.motion}.{n}": step.picture or b"" for n, step in enumerate(view.plan.steps, 1)}
        # A picture that has just been replaced is no error: the page is about to ask for the new one.
        content = pictures.get(request.path_params["name"])
        return Response(content, media_type="image/jpeg") if content else Response(status_code=HTTPStatus.NO_CONTENT)

    async def view_page(self, request: Request) -> Response:
        return HTMLResponse(self._viewer.page, headers={"Content-Security-Policy": _VIEW_POLICY})

    async def view_socket(self, socket: WebSocket) -> None:
        if (tab := self._tabs.get(socket.path_params["tab"])) is None:
            await socket.close()
            return

        def attach(client: viser.ClientHandle) -> None:
            tab.stage = Stage(client)

        try:
            await self._viewer.relay(socket, attach)
        finally:
            tab.stage = None

    async def page_socket(self, socket: WebSocket) -> None:
        await socket.accept()
        thread, setup, capture = (socket.query_params.get(name, "") for name in ("thread", "setup", "capture"))
        workbench = self._workbench
        tab = Tab(workbench, workbench.open_thread(thread) if thread else workbench.open_preview(setup, capture))

        async def listen() -> None:
            async for text in socket.iter_text():
                choice = _ViewChoice.model_validate_json(text)
                tab.time = choice.time
                if choice.shows_objection is not None:
                    tab.show_objection(choice.shows_objection)

        self._tabs[tab.id] = tab
        try:
            with suppress(WebSocketDisconnect, ValidationError):
                await run_until_first_ends(listen(), tab.keep_up_to_date(socket.send_json), tab.keep_polling())
        finally:
            del self._tabs[tab.id]

    def _find_tab(self, request: HTTPConnection) -> Tab:
        if (tab := self._tabs.get(request.path_params["tab"])) is None:
            raise InputError("this page has lost its connection; wait a moment, and try again")
        return tab


def build_app(workbench: Workbench, token: str | None) -> Starlette:
    """Return the server's app. With a token, only a browser that has been given it gets anything."""
    routes = _Routes(workbench)
    return Starlette(
        routes=[
            Route("/", routes.page),
            Route("/threads/{thread}", routes.page),
            Route("/threads/{thread}/reports/{number:int}", routes.report),
            Route("/api/threads", routes.threads),
            Route("/api/stop", routes.stop, methods=["POST"]),
            WebSocketRoute("/api/tabs", routes.page_socket),
            Route("/api/tabs/{tab}/commands", routes.command, methods=["POST"]),
            Route("/api/tabs/{tab}/pictures/{name}", routes.picture),
            Route("/view/{tab}", routes.view_page),
            WebSocketRoute("/view/{tab}", routes.view_socket),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        middleware=[Middleware(AccessGuard, token=token)],
        exception_handlers={InputError: _refuse},
        lifespan=routes.lifespan,
    )


async def _refuse(request: Request, error: Exception) -> Response:
    """A refused command is an ordinary reply to the page, and no error for the browser's console."""
    status = HTTPStatus.OK if request.method == "POST" else HTTPStatus.NOT_FOUND
    return JSONResponse({"refusal": to_sentence(str(error))}, status)
