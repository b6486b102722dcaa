"""The embedded model: flan-t5-base with this project's adapter, as a LangChain chat model."""

from pathlib import Path
from typing import Any, ClassVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, ChatResult

from premotor.language.grammar import Grammar
from premotor.language.terms import write

ADAPTER = Path(__file__).parent / "adapter"


class EmbeddedModel(BaseChatModel):
    """Takes a compact prompt and a `grammar`, and replies in the plan language with that grammar's ids."""

    compact: ClassVar[bool] = True
    adapter: Path = ADAPTER

    @property
    def _llm_type(self) -> str:
        return "premotor-embedded"

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        from premotor.llm.decoding import decoder

        grammar: Grammar = options.get("grammar") or Grammar("goals", {})
        decoded = decoder(self.adapter).reply(messages[0].text, grammar)
        usage = UsageMetadata(
            input_tokens=decoded.read, output_tokens=decoded.written, total_tokens=decoded.read + decoded.written
        )
        message = AIMessage(
            write(decoded.plan), usage_metadata=usage, response_metadata={"probability": decoded.probability}
        )
        return ChatResult(generations=[ChatGeneration(message=message)])
