"""Creates the LangChain chat model that `--model` and `--base-url` name."""

import os
import re
import time
from collections.abc import Callable, Iterator, MutableMapping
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

_OPENAI_ADDRESS = "https://api.openai.com/v1"
_ADDRESS_VARIABLES = ("OPENAI_BASE_URL", "OPENAI_API_BASE")
"""Where the owner of `OPENAI_API_KEY` says which server it is for, if not OpenAI's."""
_PUBLIC_HEADERS = (
    "host",
    "accept",
    "accept-encoding",
    "connection",
    "content-length",
    "content-type",
    "user-agent",
    "x-stainless-raw-response",
)
"""All that a server needs, and the header by which OpenAI's client tells itself how to return the reply."""
_PLAIN_MODEL_NAME = re.compile(r"(?!.*(?://|\.\.))[\w.:/@+-]+")
"""Some providers' clients take a URL as a model's name, or put the name into the URL that they send the key to."""

_Hook = Callable[..., None]


class _Request(Protocol):
    """The part of the HTTP client's request that holds its credentials."""

    headers: MutableMapping[str, str]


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
        return _create_openai_compatible(name, base_url, timeout, send_key=True)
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


def create_context_model(name: str | None, base_url: str | None, timeout: float) -> BaseChatModel:
    """Create the chat model that a run's context names, as `create_chat_model` does.

    Whoever can reach a LangGraph server writes the context, but the keys are those of the server's owner. So a
    `base_url` gets the key only if it is the address that the environment sets for it, and a name cannot be an address.
    """
    for field, value in (("model", name), ("base_url", base_url)):
        if not isinstance(value, str | None):
            raise InputError(f"the context's {field} must be a string, not {type(value).__name__}")
    if base_url:
        return _create_openai_compatible(name, base_url, timeout, send_key=_is_owners_address(base_url))
    if name and name.partition(":")[0] != "embedded" and not _PLAIN_MODEL_NAME.fullmatch(name):
        raise InputError(f"the context's model must be PROVIDER:NAME, with no address in it, not {name!r}")
    return create_chat_model(name, None, timeout)


def _is_owners_address(base_url: str) -> bool:
    addresses = [address for name in _ADDRESS_VARIABLES if (address := os.environ.get(name))] or [_OPENAI_ADDRESS]
    return base_url.rstrip("/") in [address.rstrip("/") for address in addresses]


def _create_embedded(adapter: Path) -> EmbeddedModel:
    if not all((adapter / name).is_file() for name in ("adapter_model.safetensors", "adapter_config.json")):
        raise InputError(f"{adapter} holds no adapter; `premotor train planner --out FOLDER` makes one")
    return EmbeddedModel(adapter=adapter.resolve())


def _create_openai_compatible(name: str | None, base_url: str, timeout: float, *, send_key: bool) -> BaseChatModel:
    provider, _, model_name = (name or "").partition(":")
    if not name or provider == "embedded":
        raise InputError("--base-url needs --model, the server's name for the model")
    if not _is_http_url(base_url):
        raise InputError(f'--base-url "{base_url}" must look like http://127.0.0.1:8000/v1')
    from langchain_openai import ChatOpenAI
    from openai import DefaultHttpxClient

    # Local servers know the limit by its older name, which ChatOpenAI would rewrite if it were passed directly.
    is_openai = urlsplit(base_url).hostname == "api.openai.com"
    token_limit = {} if is_openai else {"max_tokens": MAX_REPLY_TOKENS}
    key = os.environ.get("OPENAI_API_KEY") if send_key else None
    # A user name in the URL replaces the Authorization header with the URL's own credentials.
    public_headers = (*_PUBLIC_HEADERS, "authorization") if urlsplit(base_url).username else _PUBLIC_HEADERS
    request_hooks: list[_Hook] = [] if send_key else [partial(_keep_only_headers, names=public_headers)]
    response_hooks: list[_Hook] = [partial(_limit_response, timeout=timeout)]
    return ChatOpenAI(
        model=model_name if provider == "openai" and model_name else name,
        base_url=base_url,
        api_key=SecretStr(key or "none"),
        http_client=DefaultHttpxClient(event_hooks={"request": request_hooks, "response": response_hooks}),
        timeout=timeout,
        max_retries=RETRIES,
        extra_body=token_limit,
    )


def _keep_only_headers(request: _Request, names: tuple[str, ...]) -> None:
    """OpenAI's client also takes an organisation, a project and custom headers from the environment."""
    for header in [header for header in request.headers if header.lower() not in names]:
        del request.headers[header]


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
