"""Starts the page's server."""

import signal
import tempfile
from pathlib import Path

import gradio as gr

from premotor.core.errors import InputError
from premotor.session.options import RunOptions
from premotor.session.requests import check_run_options
from premotor.session.store import open_store
from premotor.tools.supervision.signals import handling
from premotor.web.page import CSS, build_page
from premotor.web.tab import ServerSetup

_LOOPBACK = "127.0.0.1"
_FIRST_PORT = 7860
"""Where Gradio starts to look for a free port."""


def serve(options: RunOptions, database: str | None, port: int | None) -> None:
    """Serve the page until Ctrl-C.

    Args:
        options: Those of every tab's thread.
        database: The URL of a database for the threads, or None for the default storage.
        port: The port to listen on, or None for the first free one.

    Raises:
        InputError: If an option is wrong, the database does not answer, or the port is in use.
    """
    check_run_options(options)
    open_store(database).records()  # A database that does not answer is reported here, and not in each tab.
    with tempfile.TemporaryDirectory() as video_folder:
        page = build_page(ServerSetup(options, database, Path(video_folder)))
        try:
            _, url, _ = page.launch(
                server_name=_LOOPBACK,
                server_port=port,
                share=False,
                ssr_mode=False,
                theme=gr.themes.Base(font=["sans-serif"]),  # A local font, so that the page fetches nothing.
                css=CSS,
                footer_links=[],
                quiet=True,
                prevent_thread_lock=True,
            )
        except OSError as error:
            raise InputError(f"port {port or _FIRST_PORT} is in use; choose another with --port") from error
        print(f"Open {url} in a browser. Ctrl-C stops the server.", flush=True)
        # Treating SIGTERM as Ctrl-C ends the process in the usual way, in which each supervisor stops its arm.
        with handling(signal.SIGTERM, signal.default_int_handler):
            page.block_thread()
