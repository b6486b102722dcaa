"""Creates the LangChain chat model that `--model`, `--base-url` and `--model-option` describe."""

import os
import re
import warnings
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel

from premotor.core.errors import InputError, suggest
from premotor.llm import analyzer
from premotor.llm.analyzer.model import EmbeddedAnalyzer
from premotor.llm.client import RETRIES, TIMEOUT
from premotor.llm.connections import create_event_hooks, is_http_url, is_owners_address, ollama_root
from premotor.llm.embedded import ADAPTER, EmbeddedModel
from premotor.llm.options import SWITCHES, ModelOptions, check_context_options, check_model_options, provider_options

OLLAMA_CONTEXT = 16384
"""The tokens of context that Ollama is asked for. Its own default is shorter than the prompt, which it would cut."""

_MAX_DETAIL_CHARACTERS = 400
"""How much of a provider's own error text goes into a message."""

_PLAIN_MODEL_NAME = re.compile(r"(?!.*(?://|\.\.))[\w.:/@+-]+")
"""Some providers' clients take a URL as a model's name, or put the name into the URL that they send the key to."""


def create_chat_model(
    name: str | None = None,
    base_url: str | None = None,
    timeout: float = TIMEOUT,
    options: ModelOptions | None = None,
    *,
    trust_address: bool = True,
) -> BaseChatModel:
    """Create a chat model. No request is sent, and no weights are loaded.

    Args:
        name: `embedded` (the default), `embedded:FOLDER` or `PROVIDER:NAME`. With a `base_url`, it is the server's own
            name for the model, or `ollama:NAME`.
        base_url: The address of an OpenAI-compatible server, such as `http://127.0.0.1:8000/v1`, or of Ollama.
        timeout: The time limit for one request, in seconds.
        options: Arguments of the provider's LangChain class. `max_tokens` is understood for every provider.
        trust_address: Whether `base_url` gets the environment's key even if the environment names another address.

    Raises:
        InputError: If the name, the URL or an option is bad, or the adapter, the provider's package or its key is
            missing.
    """
    check_model_options(options)
    provider, _, model_name = (name or "embedded").partition(":")
    if base_url and provider == "embedded":
        raise InputError("--base-url needs --model, the server's name for the model")
    if base_url and not is_http_url(base_url):
        raise InputError(f'--base-url "{base_url}" must look like http://127.0.0.1:8000/v1')
    if provider == "embedded":
        if options:
            raise InputError("the embedded model takes no model options; name a general model with --model")
        return _create_embedded(Path(model_name).expanduser() if model_name else ADAPTER)

    arguments, is_ollama = provider_options(options), provider == "ollama" and bool(model_name)
    send_key = not base_url or trust_address or is_owners_address(base_url, is_ollama=is_ollama)
    if is_ollama:
        return _initialize(provider, model_name, _ollama_arguments(base_url, timeout, arguments, send_key=send_key))
    arguments = {"timeout": timeout, "max_retries": RETRIES, **arguments}
    if base_url:
        served_name = model_name if provider == "openai" and model_name else str(name)
        return _initialize("openai", served_name, _server_arguments(base_url, timeout, arguments, send_key=send_key))
    if not model_name:
        raise InputError(f'--model "{name}" must be PROVIDER:NAME, such as openai:gpt-4o, or come with --base-url')
    return _initialize(provider, model_name, arguments)


def create_context_model(
    name: str | None, base_url: str | None, timeout: float, options: ModelOptions | None = None
) -> BaseChatModel:
    """Create the chat model that a run's context names, as `create_chat_model` does.

    Whoever can reach a LangGraph server writes the context, but the keys are those of the server's owner. So a
    `base_url` gets the key only if it is the address that the environment sets for it, a name cannot be an address,
    and only a few options are allowed.
    """
    for field, value in (("model", name), ("base_url", base_url)):
        if not isinstance(value, str | None):
            raise InputError(f"the context's {field} must be a string, not {type(value).__name__}")
    check_context_options(options)
    if not base_url and name and name.partition(":")[0] != "embedded" and not _PLAIN_MODEL_NAME.fullmatch(name):
        raise InputError(f"the context's model must be PROVIDER:NAME, with no address in it, not {name!r}")
    return create_chat_model(name, base_url, timeout, options, trust_address=False)


def create_embedded_analyzer(name: str) -> EmbeddedAnalyzer:
    """Create the analyzer that `embedded` or `embedded:FOLDER` names. No weights are loaded.

    Raises:
        InputError: If the folder holds none.
    """
    folder = name.partition(":")[2]
    adapter = Path(folder).expanduser() if folder else analyzer.ADAPTER
    if not (adapter / analyzer.ADAPTER_FILE).is_file():
        raise InputError(f"{adapter} holds no adapter; `premotor train analyzer --out FOLDER` makes one")
    return EmbeddedAnalyzer(adapter=adapter.resolve())


def key_owner(name: str | None, base_url: str | None) -> str:
    """Return the provider whose key the model would be called with."""
    provider = (name or "embedded").partition(":")[0]
    return "openai" if base_url and provider != "ollama" else provider


def _create_embedded(adapter: Path) -> EmbeddedModel:
    if not all((adapter / name).is_file() for name in ("adapter_model.safetensors", "adapter_config.json")):
        raise InputError(f"{adapter} holds no adapter; `premotor train planner --out FOLDER` makes one")
    return EmbeddedModel(adapter=adapter.resolve())


def _initialize(provider: str, model_name: str, arguments: Mapping[str, object]) -> BaseChatModel:
    """Build the provider's class. It would ignore an argument that it does not know, or send it on with a warning."""
    from langchain.chat_models import init_chat_model

    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "(?s).*is not default parameter")
            model: BaseChatModel = init_chat_model(model_name, model_provider=provider, **arguments)  # type: ignore[call-overload]
    except Exception as error:  # A missing package, key or provider: each client has its own error for them.
        detail = " ".join(str(error).split())[:_MAX_DETAIL_CHARACTERS]
        raise InputError(f'--model "{provider}:{model_name}": {detail}') from error
    fields = getattr(type(model), "model_fields", {})
    known = {*fields, *(field.alias for field in fields.values() if field.alias), "timeout", "max_retries", *SWITCHES}
    for name in arguments:
        if name not in known:
            raise InputError(f'{type(model).__name__} has no model option "{name}"; {suggest(name, sorted(known))}')
    return model


def _server_arguments(base_url: str, timeout: float, given: ModelOptions, *, send_key: bool) -> dict[str, object]:
    """Return ChatOpenAI's arguments for an OpenAI-compatible server."""
    from openai import DefaultHttpxClient

    arguments = dict(given)
    # Local servers know the limit by its older name, which ChatOpenAI would rewrite if it were passed directly.
    if "max_tokens" in arguments and urlsplit(base_url).hostname != "api.openai.com":
        extra_body = arguments.get("extra_body") or {}
        if not isinstance(extra_body, dict):
            raise InputError('the model option extra_body must be a JSON object, such as {"top_k": 20}')
        arguments["extra_body"] = {**extra_body, "max_tokens": arguments.pop("max_tokens")}
    key = os.environ.get("OPENAI_API_KEY") if send_key else None
    http_client = DefaultHttpxClient(event_hooks=create_event_hooks(base_url, timeout, send_key=send_key))
    return {**arguments, "base_url": base_url, "api_key": key or "none", "http_client": http_client}


def _ollama_arguments(
    base_url: str | None, timeout: float, given: ModelOptions, *, send_key: bool
) -> dict[str, object]:
    """Return ChatOllama's arguments. It has no retries of its own, so `Client` makes them."""
    arguments = {"num_predict" if name == "max_tokens" else name: value for name, value in given.items()}
    http_options = {"timeout": timeout, "event_hooks": create_event_hooks(base_url or "", timeout, send_key=send_key)}
    address = base_url and ollama_root(base_url)
    return {"num_ctx": OLLAMA_CONTEXT, **arguments, "base_url": address, "sync_client_kwargs": http_options}
