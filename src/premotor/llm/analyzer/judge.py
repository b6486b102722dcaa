"""Runs the analyzer's network on one request and one account."""

import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from safetensors import SafetensorError
from safetensors.torch import load_file

from premotor.core.errors import ModelError
from premotor.llm.analyzer import ADAPTER_FILE, BASE_MODEL, VERDICTS
from premotor.llm.analyzer.encoding import PairEncoder, Request
from premotor.llm.analyzer.network import CrossEncoder
from premotor.tools.account.record import Account
from premotor.tools.compute import choose_dtype, inference
from premotor.tools.model_hub import find_cached

_MAX_TOKENS = 160
"""The network has seen no longer pair in training, so it does not judge one."""


class Judgement(NamedTuple):
    """The probability that an account is not what was asked for, the likeliest reason, and the tokens read."""

    doubt: float
    reason: str
    tokens: int


class Judge:
    """Holds the network. Threads may share it."""

    def __init__(self, adapter: Path) -> None:
        """Load the base model, and the weights in the folder `adapter`.

        Raises:
            ModelError: If the base cannot be downloaded, or the weights are damaged or are not an analyzer's.
        """
        self._encoder = PairEncoder()
        self._network = CrossEncoder(choose_dtype("cpu"))
        advice = "`premotor train analyzer --out FOLDER` makes new ones"
        try:
            self._network.adapter = load_file(adapter / ADAPTER_FILE)
        except (OSError, SafetensorError) as error:
            raise ModelError(f"the analyzer's weights in {adapter} cannot be read; {advice}") from error
        if "hints" not in self._network.adapter:
            raise ModelError(f"the weights in {adapter} are not an analyzer's; {advice}")

    def judge(self, request: Request, account: Account) -> Judgement:
        """Compare a request with an account. There is no doubt about a pair that is too long to judge."""
        pair = self._encoder.encode(request, account)
        if len(pair.tokens) > _MAX_TOKENS:
            return Judgement(0.0, VERDICTS[0], 0)
        with inference():
            probabilities = self._network.score([pair])[0].softmax(dim=0)
        return Judgement(1 - float(probabilities[0]), VERDICTS[1 + int(probabilities[1:].argmax())], len(pair.tokens))


def load_judge(adapter: Path) -> Judge:
    """Return the judge for an adapter's folder. The most recent one stays in memory."""
    with _LOADING:
        return _cached_judge(adapter)


def preload_judge(adapter: Path) -> None:
    """Load a judge on another thread, unless one is loaded. A download is left to the first call."""

    def load() -> None:
        with suppress(ModelError):  # The first call reports it.
            load_judge(adapter)

    if (
        not _cached_judge.cache_info().currsize
        and find_cached(BASE_MODEL)
        and find_cached(BASE_MODEL, "tokenizer.json")
    ):
        threading.Thread(target=load, name="premotor-preload-analyzer").start()


_LOADING = threading.Lock()
_cached_judge = lru_cache(maxsize=1)(Judge)
