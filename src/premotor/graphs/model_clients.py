"""Builds the client of the planner's model, and of the analyzer's, from a run's settings."""

from collections.abc import Callable
from functools import partial

from langchain_core.language_models import BaseChatModel

from premotor.core.errors import InputError
from premotor.graphs.settings import Settings
from premotor.llm.client import Client
from premotor.llm.factory import create_chat_model, create_context_model, create_embedded_analyzer, key_owner


def create_client(
    settings: Settings, model: BaseChatModel | None = None, rate: float | None = None, *, is_context: bool = False
) -> Client:
    """Create the planner's client, with the analyzer's as its `analyzer`. No request is sent.

    Args:
        settings: Name the models.
        model: Takes the place of the planner's named model.
        rate: The most calls a minute to each model, or None for no limit.
        is_context: Whether the settings came from a LangGraph context, and so not from the owner of the keys.

    Raises:
        InputError: If a model cannot be created.
    """
    create: Callable[..., BaseChatModel] = create_context_model
    if not is_context:
        create = partial(create_chat_model, trust_address=not _would_share_key(settings))
    model = model or create(settings.model, settings.base_url, settings.timeout, settings.model_options)
    client = Client(model, settings.timeout, rate, settings.model_options)
    if settings.analyzer_model:
        client.set_analyzer(
            Client(_create_analyzer(create, settings), settings.timeout, rate, settings.analyzer_options)
        )
    elif settings.analyzer_base_url or settings.analyzer_options:
        raise InputError("--analyzer-base-url and --analyzer-option need --analyzer-model")
    return client


def _create_analyzer(create: Callable[..., BaseChatModel], settings: Settings) -> BaseChatModel:
    if str(settings.analyzer_model).partition(":")[0] == "embedded":
        if settings.analyzer_base_url or settings.analyzer_options:
            raise InputError("the embedded analyzer takes no --analyzer-base-url and no --analyzer-option")
        return create_embedded_analyzer(str(settings.analyzer_model))
    try:
        return create(settings.analyzer_model, settings.analyzer_base_url, settings.timeout, settings.analyzer_options)
    except InputError as error:
        reason = str(error).replace("--model", "--analyzer-model").replace("--base-url", "--analyzer-base-url")
        raise InputError(f"for the analyzer, {reason}") from error


def _would_share_key(settings: Settings) -> bool:
    """Tell whether one key would go to two addresses. It is for one of them, which only the environment can tell."""
    if not settings.analyzer_model or not isinstance(settings.model, str | None):  # A model object has its own key.
        return False
    planner, analyzer = (settings.model, settings.base_url), (settings.analyzer_model, settings.analyzer_base_url)
    addresses = {(address or "").rstrip("/") for _, address in (planner, analyzer)}
    return key_owner(*planner) == key_owner(*analyzer) and len(addresses) > 1
