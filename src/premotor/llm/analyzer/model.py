"""The embedded analyzer as a LangChain chat model, so that its calls are counted and logged as any model's are."""

import json
from pathlib import Path
from typing import ClassVar

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, ChatResult

from premotor.llm.analyzer import ADAPTER
from premotor.llm.analyzer.amounts import has_other_amount

MAX_DOUBT = 0.9
"""The analyzer objects above this probability of a mistake. `benchmarks/analyzer_threshold.py` shows its effect."""


class EmbeddedAnalyzer(BaseChatModel):
    """Answers a JSON object that has the person's `turns`, their `earlier` request and an `account` with a verdict.

    It accepts whatever it cannot judge. The reply's `response_metadata["doubt"]` is the probability of a mistake.
    The weights are loaded at the first call.

    Attributes:
        compact: Tells `Client` that this model runs in the process, and takes none of the general models' prompts.
        adapter: The folder of its weights.
    """

    compact: ClassVar[bool] = True
    adapter: Path = ADAPTER

    @property
    def _llm_type(self) -> str:
        return "premotor-embedded-analyzer"

    def preload(self) -> None:
        """Start reading the weights in the background, if they are on disk, so that the first call need not wait."""
        from premotor.llm.analyzer.judge import preload_judge

        preload_judge(self.adapter)

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: object,
    ) -> ChatResult:
        from premotor.llm.analyzer.encoding import Request
        from premotor.llm.analyzer.judge import load_judge

        case = json.loads(messages[0].text)
        request, account = Request(case["turns"], case["earlier"]), case["account"]
        doubt, reason, tokens = 0.0, "", 0
        if has_other_amount(request.turns, request.earlier, account["amounts"]):
            doubt, reason = 1.0, "wrong_amount"
        elif account["is_familiar"]:
            doubt, reason, tokens = load_judge(self.adapter).judge(request, account)
        usage = UsageMetadata(input_tokens=tokens, output_tokens=1, total_tokens=tokens + 1)
        text = f"object({reason})" if doubt > MAX_DOUBT else "accept"
        message = AIMessage(text, usage_metadata=usage, response_metadata={"doubt": doubt})
        return ChatResult(generations=[ChatGeneration(message=message)])
