"""The page's layout and events. Everyone's words are escaped, so they stay text."""

import tempfile
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr

from premotor.core.errors import InputError
from premotor.session import options as api
from premotor.session import store
from premotor.web.tab import Setup, Tab

_ARMS = [("Franka FR3 (MultiTalk)", "multitalk"), ("UR5e (Plan Diffuser)", "plan-diffuser")]
_HINTS = {
    "needs_answer": "Your answer",
    "needs_approval": 'Or say what to change, and press Edit. On the UR5e, "2: ..." changes one step.',
    "": 'Say what to do, such as "swap the apple and the soup can", or ask about the table',
}
_STYLE = """
#dialogue .log { height: 440px; overflow-y: auto; display: flex; flex-direction: column-reverse; }
#dialogue .turn { display: grid; grid-template-columns: 8em 1fr; gap: .5em; padding: .3em .5em; border-radius: 6px; }
#dialogue .turn span { overflow-wrap: anywhere; white-space: pre-wrap; }
#dialogue .turn b { opacity: .65; }
#dialogue .user, #dialogue .ending { background: var(--background-fill-secondary); font-weight: 600; }
"""
_SHOWN: Any = {"interactive": False, "buttons": ["fullscreen"]}
_EVENT: Any = {"show_progress": "hidden", "concurrency_id": "arm", "api_visibility": "private"}
"""All events share one queue, since a run takes the whole processor."""
_ROLES = ("user", "perceptor", "planner", "analyzer", "simulator")


def serve(method: str, out: str | None, database: str | None, options: dict[str, Any], port: int | None) -> None:
    api.checked(method, **options)
    store.at(database).records()
    with tempfile.TemporaryDirectory() as videos:
        page, theme = _page(Setup(method, out, database, options, Path(videos))), gr.themes.Base(font=["sans-serif"])
        try:
            _, url, _ = page.launch(
                **{"server_name": "127.0.0.1", "server_port": port, "share": False, "ssr_mode": False},
                **{"theme": theme, "css": _STYLE, "footer_links": [], "quiet": True, "prevent_thread_lock": True},
            )
        except OSError as error:
            raise InputError(f"port {port or 7860} is in use; choose another with --port") from error
        print(f"Open {url} in a browser. Ctrl-C stops the server.", flush=True)
        page.block_thread()


def _log(tab: Tab) -> str:
    lines = [*tab.lines, *[("...", tab.status)] * bool(tab.status)]
    turns = (
        f'<div class="turn {source if source in _ROLES else "status" if source == "..." else "ending"}">'
        f"<b>{escape(source)}</b><span>{escape(text)}</span></div>"
        for source, text in lines
    )
    return f'<div class="log" role="log"><div>{"".join(turns)}</div></div>'


def _page(setup: Setup) -> Any:
    with gr.Blocks(title="Premotor", analytics_enabled=False, fill_width=True) as page:
        state = gr.State(Tab())
        with gr.Row():
            with gr.Column(scale=5):
                arm = gr.Radio(_ARMS, value=setup.method, label="Premotor", info="A new arm starts a new table.")
                log = gr.HTML(_log(Tab()), elem_id="dialogue")
                words = gr.Textbox(
                    placeholder=_HINTS[""], show_label=False, submit_btn="Send", interactive=False, elem_id="words"
                )
                with gr.Row():
                    buttons = [
                        gr.Button(name, variant=look, interactive=False)
                        for name, look in (("Approve", "primary"), ("Edit", "secondary"), ("Reject", "stop"))
                    ]
            with gr.Column(scale=6):
                table = gr.Image(label="The table, as detected", height=350, elem_id="table", **_SHOWN)
                with gr.Row():
                    board = gr.Gallery(
                        label="Storyboard",
                        columns=2,
                        fit_columns=False,
                        height=350,
                        elem_id="board",
                        object_fit="contain",
                        **_SHOWN,
                    )
                    video = gr.Video(label="The motion", interactive=False, autoplay=True, height=350, elem_id="motion")
        outputs = [log, words, *buttons, table, board, video]

        def shown(tab: Tab) -> list[Any]:
            """While the arm works, the dialogue alone changes."""
            idle = not tab.status
            box = gr.update(value="", interactive=idle, placeholder=_HINTS.get(tab.outcome, _HINTS[""]))
            offered = [gr.update(interactive=idle and tab.outcome == "needs_approval") for _ in buttons]
            count = f" of {len(tab.storyboard)} steps; scroll for more" * (len(tab.storyboard) > 4)
            steps = gr.update(value=tab.storyboard, label=f"Storyboard{count}")
            return [_log(tab), box, *offered, *([tab.table, steps, tab.video] if idle else [gr.skip()] * 3)]

        def on(event: Any, act: Callable[[Tab, str], Iterator[None] | None], pending: bool = False) -> None:
            def handle(tab: Tab, text: str) -> Iterator[list[Any]]:
                stale = tab.status or (pending and tab.outcome != "needs_approval")
                for _ in (None if stale else act(tab, text.strip())) or [None]:
                    yield shown(tab)

            event(handle, [state, words], outputs, **_EVENT)

        def begin(method: str) -> Iterator[list[Any]]:
            for _ in (tab := Tab()).open(setup, method):
                yield [tab, *shown(tab)]

        on(words.submit, lambda tab, text: tab.say(text, setup) if text else None)
        on(buttons[0].click, lambda tab, _: tab.approve(setup), pending=True)
        on(buttons[1].click, lambda tab, text: tab.edit(text, setup), pending=True)
        on(buttons[2].click, lambda tab, _: tab.reject("", setup), pending=True)
        for event in (page.load, arm.input):
            event(begin, arm, [state, *outputs], **_EVENT)
    return page
