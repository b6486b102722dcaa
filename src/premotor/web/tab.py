"""One open page: which conversation it shows, and its own 3D view and place in the rehearsal."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

from premotor.core.errors import InputError
from premotor.language.wording import to_sentence
from premotor.web.commands import Command, MoveTarget, PointAt, name_pause
from premotor.web.conversation import Conversation, describe_error
from premotor.web.page_state import Json, describe_conversation
from premotor.web.scene.stage import Backdrop, Controls, Stage
from premotor.web.thread_view import ThreadView
from premotor.web.workbench import Workbench

_FRAME_INTERVAL = 0.04
_POLL_INTERVAL = 0.5
"""Seconds between two updates of the page, and between two looks for what other processes have done to the thread."""


class Tab:
    """Keeps one page and its 3D view up to date. Its methods are called on the server's event loop.

    Attributes:
        id: Names it in the addresses of its commands, its pictures and its 3D view.
        conversation: What it shows.
        stage: Its 3D view, once that has connected.
        time: The moment of the rehearsal that the person has chosen, or None for the table as it is.
    """

    def __init__(self, workbench: Workbench, conversation: Conversation) -> None:
        self.id = secrets.token_hex(16)
        self.conversation = conversation
        self.stage: Stage | None = None
        self.time: float | None = None
        self._workbench = workbench
        self._is_preview = not conversation.thread
        self._wanted_objection: object = None
        self._notices: list[Json] = []

    def apply(self, command: Command) -> None:
        """Carry out a command, or raise `InputError`. The first one on a preview starts a thread."""
        conversation = self._workbench.start_from(self.conversation) if self._is_preview else self.conversation
        command.apply(conversation)
        self.conversation, self._is_preview, self.time = conversation, False, None

    def show_objection(self, is_shown: bool) -> None:
        """Choose between the waiting plan and the change to it that was refused."""
        view = self.conversation.view
        self._wanted_objection, self.time = view.objection if view and is_shown else None, None

    async def keep_up_to_date(self, send: Callable[[Json], Awaitable[None]]) -> None:
        """Send the page its state whenever that changes, and draw the 3D view. This never returns."""
        sent: object = None
        while True:
            conversation, view = self.conversation, self.conversation.view
            shows_objection = bool(view and self._shows_objection(view))
            try:
                if self.stage and view:
                    self._draw(self.stage, view, shows_objection)
            except Exception as error:  # noqa: BLE001 - the dialogue and Stop must go on without the 3D view
                self.stage = None
                self._notices.append({"type": "refusal", "text": to_sentence(describe_error(error))})
            if (current := (conversation, conversation.version, shows_objection, bool(self.stage))) != sent:
                sent = current
                state = describe_conversation(conversation, shows_objection)
                await send({"type": "state", "tab": self.id, "has_view": bool(self.stage), **state})
            while self._notices:
                await send(self._notices.pop(0))
            await asyncio.sleep(_FRAME_INTERVAL)

    async def keep_polling(self) -> None:
        """Notice what other processes do to the thread. This never returns."""
        while True:
            await asyncio.to_thread(self.conversation.poll)
            await asyncio.sleep(_POLL_INTERVAL)

    def _shows_objection(self, view: ThreadView) -> bool:
        if view.objection is None or self.conversation.is_busy:
            return False
        return view.plan is None or view.objection is self._wanted_objection

    def _draw(self, stage: Stage, view: ThreadView, shows_objection: bool) -> None:
        conversation, pause = self.conversation, name_pause(view.snapshot)
        animation = view.objection.animation if view.objection and shows_objection else view.table
        is_idle = not conversation.is_busy
        is_asking = view.snapshot.question != ""
        can_drag = is_idle and view.snapshot.waiting is not None and not shows_objection
        controls = Controls(
            lambda id_: self._try(PointAt(pause=pause, id=id_)) if is_asking else self._select(id_),
            (lambda x, y: self._try(PointAt(pause=pause, place=(x, y)))) if is_asking else None,
            (lambda step, x, y: self._try(MoveTarget(pause=pause, step=step, place=(x, y)))) if can_drag else None,
        )
        highlighted = view.objection.animation.highlighted if view.objection and is_idle else ()
        backdrop = Backdrop(view.arm, view.limits, view.regions, view.look.points if view.look else None)
        stage.draw(backdrop, animation, highlighted, controls, pause)
        time = animation.start if shows_objection and self.time is None else self.time
        if is_idle and time is not None and (rehearsed := animation.arm_at(time)) is not None:
            stage.pose(rehearsed, animation.objects_at(time), shows_points=time == 0)
        else:
            live = conversation.live
            is_as_seen = not (animation.start or live.is_following(animation))
            is_lost = live.joints is None and view.is_arm_astray
            stage.pose(
                None if is_lost else live.arm_qpos(animation, view.arm.home), live.object_poses(animation), is_as_seen
            )

    def _select(self, id_: str) -> None:
        self._notices.append({"type": "select", "id": id_})

    def _try(self, command: Command) -> None:
        try:
            self.apply(command)
        except InputError as error:
            self._notices.append({"type": "refusal", "text": to_sentence(str(error))})
