"""The embedded model: flan-t5-base with this project's adapter, as a LangChain chat model."""

from pathlib import Path
from typing import ClassVar

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, ChatResult

from premotor.language.grammar import Grammar
from premotor.language.terms import write

ADAPTER = Path(__file__).parent / "adapter"
"""The folder of the shipped planner adapter."""


class EmbeddedModel(BaseChatModel):
    """Takes a compact prompt and a `grammar` argument, and replies in the plan language with that grammar's ids.

    The reply's `response_metadata["probability"]` is the model's probability of what it decoded. The weights are
    loaded at the first call.

    Attributes:
        compact: Tells `Client` that this model takes the compact prompts.
        adapter: The folder of the LoRA adapter.
    """

    compact: ClassVar[bool] = True
    adapter: Path = ADAPTER

    @property
    def _llm_type(self) -> str:
        return "premotor-embedded"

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
        from premotor.llm.decoding import load_decoder

        reply = load_decoder(self.adapter).reply(messages[0].text, grammar or Grammar("goals", {}))
        usage = UsageMetadata(
            input_tokens=reply.input_tokens,
            output_tokens=reply.output_tokens,
            total_tokens=reply.input_tokens + reply.output_tokens,
        )
        metadata = {"probability": reply.probability}
        message = AIMessage(write(reply.plan), usage_metadata=usage, response_metadata=metadata)
        return ChatResult(generations=[ChatGeneration(message=message)])
