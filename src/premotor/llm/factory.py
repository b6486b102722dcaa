"""From `--model` and `--base-url` to a LangChain chat model."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel

from premotor.core.errors import InputError, ModelError
from premotor.llm.client import TIMEOUT
from premotor.llm.embedded import ADAPTER, EmbeddedModel

RETRIES = 2
MAX_REPLY_TOKENS = 4096
MAX_REPLY_BYTES = 4_000_000


def chat_model(name: str | None = None, base_url: str | None = None, timeout: float = TIMEOUT) -> BaseChatModel:
    """`name` is `embedded`, `embedded:FOLDER` or `PROVIDER:NAME`; with a `base_url`, the server's name for a model."""
    provider, _, rest = (name or "embedded").partition(":")
    if base_url:
        if not name or provider == "embedded":
            raise InputError("--base-url needs --model, the server's name for the model")
        return _compatible(rest if provider == "openai" and rest else name, base_url, timeout)
    if provider == "embedded":
        adapter = Path(rest).expanduser() if rest else ADAPTER
        if not (adapter / "adapter_model.safetensors").is_file():
            raise InputError(f"{adapter} holds no adapter; `premotor train planner --out FOLDER` makes one")
        return EmbeddedModel(adapter=adapter.resolve())
    if not rest:
        raise InputError(f'--model "{name}" must be PROVIDER:NAME, such as openai:gpt-4o, or come with --base-url')
    from langchain.chat_models import init_chat_model

    try:
        return init_chat_model(rest, model_provider=provider, timeout=timeout, max_retries=RETRIES)
    except Exception as error:  # A missing package, key or provider: each client has its own error for them.
        raise InputError(f'--model "{name}": {" ".join(str(error).split())[:400]}') from error


def _compatible(name: str, base_url: str, timeout: float) -> BaseChatModel:
    try:
        parts = urlsplit(base_url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise InputError(f'--base-url "{base_url}" must look like http://127.0.0.1:8000/v1')
    from langchain_openai import ChatOpenAI
    from openai import DefaultHttpxClient

    options: dict[str, Any] = {
        "model": name,
        "base_url": base_url,
        "api_key": os.environ.get("OPENAI_API_KEY") or "none",
        "http_client": DefaultHttpxClient(event_hooks={"response": [lambda response: _bound(response, timeout)]}),
    }
    # Local servers know the limit by its older name, which ChatOpenAI would otherwise rewrite.
    limit = {} if parts.hostname == "api.openai.com" else {"max_tokens": MAX_REPLY_TOKENS}
    return ChatOpenAI(**options, timeout=timeout, max_retries=RETRIES, extra_body=limit)


def _bound(response: Any, timeout: float) -> None:
    """Hang up on a reply that never ends, before it fills the memory."""
    unbounded, deadline = response.iter_bytes, time.monotonic() + timeout

    def bounded(*args: Any, **options: Any) -> Iterator[bytes]:
        size = 0
        for chunk in unbounded(*args, **options):
            size += len(chunk)
            if size > MAX_REPLY_BYTES or time.monotonic() > deadline:
                raise ModelError("the server's reply does not end")
            yield chunk

    response.iter_bytes = bounded
