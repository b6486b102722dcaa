"""Creates the LangChain chat model that `--model` and `--base-url` name."""

import os
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Protocol
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel
from pydantic import SecretStr

from premotor.core.errors import InputError, ModelError
from premotor.llm.client import TIMEOUT
from premotor.llm.embedded import ADAPTER, EmbeddedModel

RETRIES = 2
"""How often a provider's client repeats a request that failed."""

MAX_REPLY_TOKENS = 4096
"""The limit on a reply's length that an OpenAI-compatible server is asked to keep."""

MAX_REPLY_BYTES = 4_000_000
"""The size at which a response is abandoned, in case the server keeps no limit."""

_MAX_DETAIL_CHARACTERS = 400
"""How much of a provider's own error text goes into a message."""


class _Response(Protocol):
    """The part of the HTTP client's response that the size limit wraps."""

    def iter_bytes(self, chunk_size: int | None = None) -> Iterator[bytes]:
        """Yield the body in chunks."""


def create_chat_model(name: str | None = None, base_url: str | None = None, timeout: float = TIMEOUT) -> BaseChatModel:
    """Create a chat model. No request is sent, and no weights are loaded.

    Args:
        name: `embedded` (the default), `embedded:FOLDER` or `PROVIDER:NAME`. With a `base_url`, it is the server's own
            name for the model.
        base_url: The address of an OpenAI-compatible server, such as `http://127.0.0.1:8000/v1`.
        timeout: The time limit for one request, in seconds.

    Raises:
        InputError: If the name or the URL is malformed, or the adapter, the provider's package or its key is missing.
    """
    provider, _, model_name = (name or "embedded").partition(":")
    if base_url:
        if not name or provider == "embedded":
            raise InputError("--base-url needs --model, the server's name for the model")
        served_name = model_name if provider == "openai" and model_name else name
        return _create_openai_compatible(served_name, base_url, timeout)
    if provider == "embedded":
        return _create_embedded(Path(model_name).expanduser() if model_name else ADAPTER)
    if not model_name:
        raise InputError(f'--model "{name}" must be PROVIDER:NAME, such as openai:gpt-4o, or come with --base-url')
    from langchain.chat_models import init_chat_model

    try:
        return init_chat_model(model_name, model_provider=provider, timeout=timeout, max_retries=RETRIES)
    except Exception as error:  # A missing package, key or provider: each client has its own error for them.
        detail = " ".join(str(error).split())[:_MAX_DETAIL_CHARACTERS]
        raise InputError(f'--model "{name}": {detail}') from error


def _create_embedded(adapter: Path) -> EmbeddedModel:
    if not (adapter / "adapter_model.safetensors").is_file():
        raise InputError(f"{adapter} holds no adapter; `premotor train planner --out FOLDER` makes one")
    return EmbeddedModel(adapter=adapter.resolve())


def _create_openai_compatible(name: str, base_url: str, timeout: float) -> BaseChatModel:
    if not _is_http_url(base_url):
        raise InputError(f'--base-url "{base_url}" must look like http://127.0.0.1:8000/v1')
    from langchain_openai import ChatOpenAI
    from openai import DefaultHttpxClient

    # Local servers know the limit by its older name, which ChatOpenAI would rewrite if it were passed directly.
    is_openai = urlsplit(base_url).hostname == "api.openai.com"
    token_limit = {} if is_openai else {"max_tokens": MAX_REPLY_TOKENS}
    return ChatOpenAI(
        model=name,
        base_url=base_url,
        api_key=SecretStr(os.environ.get("OPENAI_API_KEY") or "none"),
        http_client=DefaultHttpxClient(event_hooks={"response": [partial(_limit_response, timeout=timeout)]}),
        timeout=timeout,
        max_retries=RETRIES,
        extra_body=token_limit,
    )


def _is_http_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _limit_response(response: _Response, timeout: float) -> None:
    """Make the response hang up on a body that never ends, before it fills the memory."""
    iter_all_bytes = response.iter_bytes
    deadline = time.monotonic() + timeout

    def iter_limited_bytes(chunk_size: int | None = None) -> Iterator[bytes]:
        size = 0
        for chunk in iter_all_bytes(chunk_size):
            size += len(chunk)
            if size > MAX_REPLY_BYTES or time.monotonic() > deadline:
                raise ModelError("the server's reply does not end")
            yield chunk

    response.iter_bytes = iter_limited_bytes  # type: ignore[method-assign]
