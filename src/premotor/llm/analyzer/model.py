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
from premotor.llm.analyzer.cues import lacks_action, names_no_destination
from premotor.llm.analyzer.order import has_reversed_order
from premotor.tools.account.record import Account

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
        doubt, reason, tokens = self._judge(**json.loads(messages[0].text))
        usage = UsageMetadata(input_tokens=tokens, output_tokens=1, total_tokens=tokens + 1)
        text = f"object({reason})" if doubt > MAX_DOUBT else "accept"
        message = AIMessage(text, usage_metadata=usage, response_metadata={"doubt": doubt})
        return ChatResult(generations=[ChatGeneration(message=message)])

    def _judge(self, turns: list[str], earlier: str, account: Account) -> tuple[float, str, int]:
        """Return the probability of a mistake, its likeliest reason, and the tokens that the network read."""
        from premotor.llm.analyzer.encoding import Request
        from premotor.llm.analyzer.judge import load_judge

        if not account["is_familiar"]:
            return 0.0, "", 0
        if has_other_amount(turns, earlier, account["amounts"]):
            return 1.0, "wrong_amount", 0
        if names_no_destination(turns, earlier):
            return 1.0, "unclear", 0
        if lacks_action(turns, account["sentences"]):
            return 1.0, "wrong_action", 0
        if has_reversed_order(turns, account["sentences"]):
            return 1.0, "wrong_place", 0
        return load_judge(self.adapter).judge(Request(turns, earlier), account)
