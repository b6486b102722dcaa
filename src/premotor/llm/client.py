"""Calls a chat model within a time limit, counts its tokens, and explains its failures."""

import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.rate_limiters import InMemoryRateLimiter

from premotor.core.errors import ModelError
from premotor.language.grammar import Grammar

TIMEOUT = 120.0
"""The default time limit for one call, its retries included, in seconds."""

_RATE_POLL_INTERVAL = 0.02
"""Seconds between checks of the rate limiter while a call waits for its turn."""

_MAX_DETAIL_CHARACTERS = 300
"""How much of a provider's own error text goes into a message."""

_HINTS_BY_STATUS = {
    400: "it refused the request, as when its context is too short",
    401: "check the API key",
    403: "check the API key",
    404: "check the model's name and the URL",
    429: "try later",
}


class Client:
    """Makes every call to one chat model.

    Attributes:
        model: The LangChain chat model.
        timeout: The time limit for one call to a server, in seconds.
        usage: Running totals of `calls`, `input_tokens` and `output_tokens`.
        replies: None by default. Set it to a list, and the text of each reply is appended to it.
        waiting: Makes the context manager that is held while a call waits for a server. Evaluation uses it to let
            other episodes run in the meantime.
    """

    def __init__(self, model: BaseChatModel, timeout: float = TIMEOUT, rate: float | None = None) -> None:
        """Wrap a model. `rate` is the most calls a minute to a server, or None for no limit."""
        self.model = model
        self.timeout = timeout
        self.usage: Counter[str] = Counter()
        self.replies: list[str] | None = None
        self.waiting: Callable[[], AbstractContextManager[None]] = nullcontext
        self._rate_limiter = (
            InMemoryRateLimiter(requests_per_second=rate / 60, check_every_n_seconds=_RATE_POLL_INTERVAL)
            if rate
            else None
        )

    @property
    def is_compact(self) -> bool:
        """Whether the model was tuned on the compact prompts. Such a model takes a `grammar` argument."""
        return bool(getattr(self.model, "compact", False))

    def call(self, messages: list[BaseMessage], grammar: Grammar | None = None) -> AIMessage:
        """Send messages to the model, and return its reply.

        Args:
            messages: The conversation so far.
            grammar: Constrains the reply of a compact model. Other models do not receive it.

        Raises:
            ModelError: If the server fails, or does not finish its reply in time.
        """
        self.usage["calls"] += 1
        if self.is_compact:
            reply = self.model.invoke(messages, grammar=grammar)
        else:
            with self.waiting():
                reply = self._invoke_with_deadline(messages)
        tokens = reply.usage_metadata
        self.usage["input_tokens"] += tokens["input_tokens"] if tokens else 0
        self.usage["output_tokens"] += tokens["output_tokens"] if tokens else 0
        if self.replies is not None:
            self.replies.append(reply.text)
        return reply

    def _invoke_with_deadline(self, messages: list[BaseMessage]) -> AIMessage:
        """Invoke the model on a thread of its own, and stop waiting for it after `timeout`.

        A provider's own time-out, if it has one, applies between bytes, so a server that trickles would never trip it.
        """
        if self._rate_limiter:
            self._rate_limiter.acquire()
        future: Future[AIMessage] = Future()

        def invoke() -> None:
            try:
                future.set_result(self.model.invoke(messages))
            except Exception as error:  # noqa: BLE001 - each provider has its own errors; all are reported below
                future.set_exception(error)

        worker = threading.Thread(target=invoke, daemon=True)
        worker.start()
        worker.join(self.timeout)
        if not future.done():
            raise ModelError(
                f"the model did not finish a reply within {self.timeout:g} s; raise --timeout if it is slow"
            )
        if error := future.exception():
            raise ModelError(_describe_failure(error)) from error
        return future.result()


def _describe_failure(error: BaseException) -> str:
    """Put a provider's exception into one line, with a hint at the likely cause."""
    if isinstance(error, ModuleNotFoundError):
        return f"the model needs {error.name}, which is not installed; in the clone, run make install"
    message = str(error)
    cause = str(error.__cause__ or "")
    if cause not in message:
        message = f"{message} {cause}"
    detail = " ".join(message.split())[:_MAX_DETAIL_CHARACTERS]

    if status := getattr(error, "status_code", None):
        return f"the model server answered {status} ({_HINTS_BY_STATUS.get(status, 'a fault on its side')}): {detail}"
    error_type = type(error).__name__
    hint = "; check the URL, and that the server is up" if "Connection" in error_type else ""
    return f"the call to the model failed ({error_type}{hint}): {detail}"
