"""Calls a chat model within a time limit, counts its tokens, and explains its failures."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.rate_limiters import InMemoryRateLimiter

from premotor.core.errors import ModelError
from premotor.language.grammar import Grammar
from premotor.llm.analyzer.model import EmbeddedAnalyzer
from premotor.llm.completions import REPLY_TOOL, UnusableReply, read_reply
from premotor.llm.embedded import EmbeddedModel
from premotor.llm.failures import describe_failure, is_transient, refuses_tools
from premotor.llm.options import ModelOptions

TIMEOUT = 120.0
"""The default time limit for one call, its retries included, in seconds."""

_OLLAMA = "chat-ollama"
"""LangChain's name for Ollama's class, which streams every reply, and returns it even if the stream breaks off."""

_RATE_POLL_INTERVAL = 0.02
"""Seconds between checks of the rate limiter while a call waits for its turn."""

RETRIES = 2
"""How often a request is repeated after a fault that may pass."""

_FIRST_RETRY_DELAY = 0.5
"""Seconds before the first retry, for a provider's client that makes none itself. Each further one waits twice that."""


class Client:
    """Makes every call to one chat model.

    Attributes:
        model: The LangChain chat model.
        timeout: The time limit for one call to a server, in seconds.
        sees: Whether the model is shown pictures.
        uses_tools: Whether the model is offered a tool to reply with.
        analyzer: The client of MultiTalk's analyzer, unless `set_analyzer` gave another: the embedded analyzer's for
            the embedded model, and this one for any other.
        usage: Running totals of `calls`, `input_tokens` and `output_tokens`.
        replies: None by default. Set it to a list, and the text of each reply is appended to it.
        waiting: Makes the context manager that is held while a call waits for a server. Evaluation uses it to let
            other episodes run in the meantime.
    """

    def __init__(
        self,
        model: BaseChatModel,
        timeout: float = TIMEOUT,
        rate: float | None = None,
        options: ModelOptions | None = None,
    ) -> None:
        """Wrap a model.

        Args:
            model: The LangChain chat model.
            timeout: The time limit for one call, in seconds.
            rate: The most calls a minute to a server, or None for no limit.
            options: The model's options, of which `vision` and `tools` overrule its LangChain profile.
        """
        self.model = model
        self.timeout = timeout
        profile, options = getattr(model, "profile", None) or {}, options or {}
        self.sees = bool(options.get("vision", profile.get("image_inputs")))
        self.uses_tools = bool(options.get("tools", profile.get("tool_calling")))
        self.analyzer = self
        self._accountant = self
        self.usage: Counter[str] = Counter()
        self.replies: list[str] | None = None
        self.waiting: Callable[[], AbstractContextManager[None]] = nullcontext
        self._rate_limiter = (
            InMemoryRateLimiter(requests_per_second=rate / 60, check_every_n_seconds=_RATE_POLL_INTERVAL)
            if rate
            else None
        )
        if isinstance(model, EmbeddedModel):
            self.set_analyzer(Client(EmbeddedAnalyzer()))

    @property
    def is_compact(self) -> bool:
        """Whether the model was tuned on the compact prompts. Such a model takes a `grammar` argument."""
        return bool(getattr(self.model, "compact", False))

    @property
    def copies_phrases(self) -> bool:
        """Whether it is the embedded model with an adapter for the prompts in `prompts/embedded/`, and not format 1."""
        return getattr(self.model, "prompt_format", 1) > 1

    def preload(self) -> None:
        """Start reading the weights of this model and of the analyzer's in the background, if they are embedded."""
        if isinstance(self.model, EmbeddedModel):
            self.model.preload()
        if isinstance(self.analyzer.model, EmbeddedAnalyzer):
            self.analyzer.model.preload()

    def set_analyzer(self, analyzer: "Client") -> None:
        """Give the analyzer a model of its own. This client's `usage`, `replies` and `waiting` then serve both."""
        self.analyzer = analyzer
        analyzer._accountant = self

    def call(self, messages: list[BaseMessage], grammar: Grammar | None = None) -> AIMessage:
        """Send messages to the model, and return its reply as a message of plain text.

        Args:
            messages: The conversation so far.
            grammar: Given if the reply is to be in the plan language. It constrains a compact model. Another model
                is offered a tool for its calls, if it `uses_tools`, and may still reply in text.

        Raises:
            ModelError: If the server fails, or does not finish its reply in time.
            UnusableReply: If the reply is cut off or refused, or misuses the tool.
        """
        self._accountant.usage["calls"] += 1
        if self.is_compact:
            reply = self.model.invoke(messages, grammar=grammar)
        else:
            with self._accountant.waiting():
                reply = self._invoke_with_deadline(messages, offer_tool=grammar is not None)
        self._count_tokens(reply)
        try:
            text = read_reply(reply, needs_reason=self.model._llm_type == _OLLAMA)
        except UnusableReply as error:
            self._log(error.to_log())
            raise
        self._log(text)
        return AIMessage(text, response_metadata=reply.response_metadata, usage_metadata=reply.usage_metadata)

    def _count_tokens(self, reply: AIMessage) -> None:
        """Add a reply's tokens to the totals. Ollama drops what overflows its context, and only the count shows it."""
        if not (tokens := reply.usage_metadata):
            return
        self._accountant.usage["input_tokens"] += tokens["input_tokens"]
        self._accountant.usage["output_tokens"] += tokens["output_tokens"]
        if (context := getattr(self.model, "num_ctx", None)) and tokens["total_tokens"] >= context:
            raise ModelError(f"the model's context of {context} tokens is full; raise the model option num_ctx")

    def _log(self, text: str) -> None:
        if self._accountant.replies is not None:
            self._accountant.replies.append(text)

    def _invoke_with_deadline(self, messages: list[BaseMessage], offer_tool: bool) -> AIMessage:
        """Invoke the model on a thread of its own, and stop waiting for it after `timeout`.

        A provider's own time-out, if it has one, applies between bytes, so a server that trickles would never trip it.
        """
        if self._rate_limiter:
            self._rate_limiter.acquire()
        future: Future[AIMessage] = Future()
        deadline = time.monotonic() + self.timeout

        def invoke() -> None:
            try:
                future.set_result(self._invoke_with_retries(messages, offer_tool, deadline))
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
            raise ModelError(describe_failure(error)) from error
        return future.result()

    def _invoke_with_retries(self, messages: list[BaseMessage], offer_tool: bool, deadline: float) -> AIMessage:
        """Repeat a request until `deadline` on the monotonic clock, unless the provider's client does that itself."""
        for retry in range(0 if hasattr(self.model, "max_retries") else RETRIES):
            try:
                return self._invoke(messages, offer_tool)
            except Exception as error:
                delay = _FIRST_RETRY_DELAY * 2**retry
                if not is_transient(error) or time.monotonic() + delay > deadline:
                    raise
                time.sleep(delay)
        return self._invoke(messages, offer_tool)

    def _invoke(self, messages: list[BaseMessage], offer_tool: bool) -> AIMessage:
        """Make one request. A server that turns the tool down is asked for text, from then on."""
        if offer_tool and self.uses_tools:
            try:
                return self.model.bind_tools([REPLY_TOOL]).invoke(messages)
            except Exception as error:
                if not (isinstance(error, NotImplementedError) or refuses_tools(error)):
                    raise
                self.uses_tools = False
        return self.model.invoke(messages)
