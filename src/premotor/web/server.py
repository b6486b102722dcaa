"""Starts the workbench's server."""

import errno
import os
import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from types import FrameType

import uvicorn

from premotor.core.errors import InputError
from premotor.session.options import RunOptions
from premotor.session.requests import check_run_options, check_same_options
from premotor.session.store import open_store
from premotor.tools.supervision.signals import handling
from premotor.web.access import choose_token

LOOPBACK = "127.0.0.1"
_DEFAULT_PORTS = range(7860, 7960)
_SHUTDOWN_TIMEOUT = 1
"""Seconds that open connections get to close."""


def serve(
    options: RunOptions, database: str | None, port: int | None, host: str = LOOPBACK, thread: str | None = None
) -> None:
    """Serve the workbench until Ctrl-C, which also stops the arm.

    Args:
        options: Those of each new thread.
        database: The URL of a database for the threads, or None for the default storage.
        port: The port to listen on, or None for the first free one from 7860.
        host: The address to listen on. Any but loopback needs a token, which is printed with the address.
        thread: The id of a stored thread, whose address is then the one that is printed.

    Raises:
        InputError: If an option is wrong, the database does not answer, or the address cannot be used.
    """
    if thread:
        check_same_options(thread, options, database)
    check_run_options(options)
    open_store(database).records()  # A database that does not answer is reported here, and not in each tab.
    token = choose_token(host)
    with _listen(host, port) as listener:
        from premotor.web.routes import build_app
        from premotor.web.workbench import Workbench

        with closing(Workbench(options, database)) as workbench:
            config = uvicorn.Config(
                build_app(workbench, token), log_level="warning", timeout_graceful_shutdown=_SHUTDOWN_TIMEOUT
            )
            print(f"Open {_address(listener, thread, token)} in a browser. Ctrl-C stops the server.", flush=True)
            with suppress(KeyboardInterrupt), handling(signal.SIGTERM, signal.default_int_handler):
                _Server(config, workbench.stop_own_runs).run([listener])


class _Server(uvicorn.Server):
    """Stops the arm as soon as a signal arrives, before it waits for its connections."""

    def __init__(self, config: uvicorn.Config, stop_arm: Callable[[], object]) -> None:
        super().__init__(config)
        self._stop_arm = stop_arm

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._stop_arm()
        super().handle_exit(sig, frame)


def _listen(host: str, port: int | None) -> socket.socket:
    for candidate in [port] if port else _DEFAULT_PORTS:
        try:
            return socket.create_server((host, candidate), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
                raise InputError(f"cannot listen on {host}, port {candidate}: {cause}") from error
    raise InputError(f"port {port or _DEFAULT_PORTS[0]} is in use; choose another with --port")


def _address(listener: socket.socket, thread: str | None, token: str | None) -> str:
    host, port = listener.getsockname()[:2]
    host = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    path = f"/threads/{thread}" if thread else "/"
    return f"http://{host}:{port}{path}?token={token}" if token else f"http://{host}:{port}{path}"
