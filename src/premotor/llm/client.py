"""Calls a chat model within a time limit, counts its tokens, and names its failures."""

import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.rate_limiters import InMemoryRateLimiter

from premotor.core.errors import ModelError
from premotor.language.grammar import Grammar

TIMEOUT = 120.0
"""Seconds for one call, its retries included."""

_HINTS = {
    400: "it refused the request, as when its context is too short",
    401: "check the API key",
    403: "check the API key",
    404: "check the model's name and the URL",
    429: "try later",
}


class Client:
    def __init__(self, model: BaseChatModel, timeout: float = TIMEOUT, rate: float | None = None) -> None:
        """`rate` is the most calls a minute to a server."""
        self.model, self.timeout = model, timeout
        self.replies: list[str] | None = None
        """If a list, it gains the text of each reply."""
        self._limiter = InMemoryRateLimiter(requests_per_second=rate / 60, check_every_n_seconds=0.02) if rate else None
        self.usage: Counter[str] = Counter()
        self.waiting: Callable[[], AbstractContextManager[None]] = nullcontext
        """Entered for as long as a call waits for a server."""

    @property
    def is_compact(self) -> bool:
        """Whether the model was tuned on the compact prompts. Such a model takes a `grammar` argument."""
        return bool(getattr(self.model, "compact", False))

    def call(self, messages: list[BaseMessage], grammar: Grammar | None = None) -> AIMessage:
        self.usage["calls"] += 1
        if self.is_compact:
            answer = self.model.invoke(messages, grammar=grammar)
        else:
            with self.waiting():
                answer = self._in_time(messages)
        counted: Any = answer.usage_metadata or {}
        self.usage.update({key: counted.get(key, 0) for key in ("input_tokens", "output_tokens")})
        if self.replies is not None:
            self.replies.append(answer.text)
        return answer

    def _in_time(self, messages: list[BaseMessage]) -> AIMessage:
        """A client's own time-out is between bytes, if it has one, so a server that trickles would never trip it."""
        if self._limiter:
            self._limiter.acquire()
        future: Future[AIMessage] = Future()

        def work() -> None:
            try:
                future.set_result(self.model.invoke(messages))
            except Exception as error:  # noqa: BLE001 - each provider has its own errors; all are reported below
                future.set_exception(error)

        worker = threading.Thread(target=work, daemon=True)
        worker.start()
        worker.join(self.timeout)
        if not future.done():
            raise ModelError(
                f"the model did not finish a reply within {self.timeout:g} s; raise --timeout if it is slow"
            )
        if error := future.exception():
            raise ModelError(_explain(error)) from error
        return future.result()


def _explain(error: BaseException) -> str:
    said, cause = str(error), str(error.__cause__ or "")
    detail = " ".join((said if cause in said else f"{said} {cause}").split())[:300]
    if status := getattr(error, "status_code", None):
        return f"the model server answered {status} ({_HINTS.get(status, 'a fault on its side')}): {detail}"
    hint = "; check the URL, and that the server is up" * ("Connection" in (kind := type(error).__name__))
    return f"the call to the model failed ({kind}{hint}): {detail}"
