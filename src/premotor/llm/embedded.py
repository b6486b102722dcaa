"""The embedded model: flan-t5-base with this project's adapter, as a LangChain chat model."""

from __future__ import annotations

import json
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, ChatResult

from premotor.language.grammar import Grammar
from premotor.language.phrased.parser import NotationParser
from premotor.language.terms import write
from premotor.llm.adapter_files import read_prompt_format

if TYPE_CHECKING:
    from premotor.llm.decoding import ConstrainedDecoder, Decoded

ADAPTER = Path(__file__).parent / "adapter"
"""The folder of the shipped planner adapter."""
FORMAT1_ADAPTER = ADAPTER.with_name("adapter_format1")
"""The folder of the adapter that was shipped before. An evaluation that was begun with it is continued with it."""

SEARCH_BELOW = 0.8
"""A greedy reply that is less likely than this may have a close rival, so a beam search looks for more."""

_REMEMBERED_REPLIES = 512
"""Plan Diffuser reads the same request at every picture, and a name is judged again at every turn."""


class EmbeddedModel(BaseChatModel):
    """Answers a prompt of `prompts/embedded/text.py` with a JSON object: the probability of each reply that it found.

    The message's `additional_kwargs` say which replies are allowed: `choices`, a list of texts, or `vocabulary`, the
    words that a plan in the notation may copy. An adapter of format 1 takes a `grammar` argument instead, and replies
    with one plan. The weights are loaded at the first call.

    Attributes:
        compact: Tells `Client` that this model runs in the process, and takes none of the general models' prompts.
        adapter: The folder of the LoRA adapter.
    """

    compact: ClassVar[bool] = True
    adapter: Path = ADAPTER

    @property
    def _llm_type(self) -> str:
        return "premotor-embedded"

    @property
    def prompt_format(self) -> int:
        """The version of the prompts on which the adapter was trained."""
        return read_prompt_format(self.adapter)

    def preload(self) -> None:
        """Start reading the weights in the background, if they are on disk, so that the first call need not wait."""
        from premotor.llm.decoding import preload_decoder

        preload_decoder(self.adapter)

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        grammar: Grammar | None = None,
        **kwargs: object,
    ) -> ChatResult:
        from premotor.llm import format1
        from premotor.llm.decoding import load_decoder

        decoder, prompt, allowed = load_decoder(self.adapter), messages[0].text, messages[0].additional_kwargs
        if self.prompt_format == 1:
            plan, decoded = format1.decode_plan(decoder, prompt, grammar or Grammar("goals", {}))
            text = write(plan)
        else:
            decoded = _decode(decoder, prompt, tuple(allowed.get("choices", ())), tuple(allowed.get("vocabulary", ())))
            text = json.dumps({reply: round(probability, 4) for reply, probability in decoded.replies.items()})
        usage = UsageMetadata(
            input_tokens=decoded.input_tokens,
            output_tokens=decoded.output_tokens,
            total_tokens=decoded.input_tokens + decoded.output_tokens,
        )
        metadata = {"probability": max(decoded.replies.values(), default=0.0)}
        message = AIMessage(text, usage_metadata=usage, response_metadata=metadata)
        return ChatResult(generations=[ChatGeneration(message=message)])


@lru_cache(maxsize=_REMEMBERED_REPLIES)
def _decode(decoder: ConstrainedDecoder, prompt: str, choices: tuple[str, ...], vocabulary: tuple[str, ...]) -> Decoded:
    from premotor.llm.decoding import Choices

    if len(choices) == 1:
        return decoder.score(prompt, choices[0])
    if choices:
        return decoder.decode(prompt, Choices(choices), search_below=0.0)
    return decoder.decode(prompt, NotationParser(vocabulary), SEARCH_BELOW)
