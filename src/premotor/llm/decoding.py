"""Constrained decoding for the embedded model: the likeliest replies that a constraint allows, with probabilities.

Probabilities are not renormalised over the allowed tokens, so a reply that was forced on the model scores low.
"""

import math
import mmap
import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, Protocol

import torch

from premotor.core.errors import InputError
from premotor.llm.t5_runtime.merging import load_merged, merged_file
from premotor.llm.t5_runtime.network import DecoderState
from premotor.llm.t5_runtime.search import Hypothesis, beam_search, greedy_search
from premotor.tools.compute import inference

_BEAM_WIDTH = 4
"""Beams in the second search, which runs when the greedy reply is in doubt."""

_MAX_REPLY_TOKENS = 120
"""A reply that has not ended by this length is discarded."""

_MAX_CANDIDATE_TOKENS = 300
"""How many of the likeliest tokens are tried against the constraint at each position."""

_GUESSED_TOKENS = 2
"""How many tokens are guessed ahead in each pass. With more, a pass takes half as long again."""

_END_OF_TEXT = "</s>"
_WORD_START = "▁"
"""SentencePiece's mark for the space before a word."""


class Constraint(Protocol):
    """The replies that are allowed."""

    def allows(self, text: str) -> bool:
        """Tell whether some reply starts with a text."""

    def is_complete(self, text: str) -> bool:
        """Tell whether a text is a whole reply."""


@dataclass(frozen=True)
class Choices:
    """The constraint that a reply is one of some texts."""

    texts: Collection[str]

    def allows(self, text: str) -> bool:
        """Tell whether one of the texts starts with this."""
        return any(choice.startswith(text.lstrip()) for choice in self.texts)

    def is_complete(self, text: str) -> bool:
        """Tell whether this is one of the texts."""
        return text.lstrip() in self.texts


class Decoded(NamedTuple):
    """The result of a search.

    Attributes:
        replies: The model's probability of each complete reply that was found, the likeliest first. It may be empty.
        input_tokens: The length of the prompt.
        output_tokens: The length of the greedy reply.
    """

    replies: dict[str, float]
    input_tokens: int
    output_tokens: int


class ConstrainedDecoder:
    """Runs flan-t5 with a planner adapter. Threads may share it; their calls take turns."""

    def __init__(self, adapter: Path) -> None:
        """Load the base model with the LoRA adapter in the folder `adapter`."""
        self._tokenizer, self._model = load_merged(adapter)
        self._tokenizer.encode_special_tokens = True  # A request that contains "</s>" must not end the prompt.
        vocabulary = map(self._tokenizer.id_to_token, range(self._tokenizer.get_vocab_size()))
        self._token_texts = [str(token).replace(_WORD_START, " ") for token in vocabulary]
        self._end_token = self._token_texts.index(_END_OF_TEXT)
        self._lock = threading.Lock()

    def decode(self, prompt: str, constraint: Constraint, search_below: float) -> Decoded:
        """Decode greedily, and with a beam too if the greedy reply's probability is under `search_below`."""
        with self._lock, inference():
            tokens = self._tokenizer.encode(prompt).ids
            state = self._model.encode(tokens)
            found = [self._search_greedily(tokens, state, constraint)]
            if found[0].tokens[-1] != self._end_token or math.exp(found[0].log_probability) < search_below:
                allowed = partial(self._find_legal_tokens, constraint=constraint, count=_BEAM_WIDTH)
                found += beam_search(
                    self._model,
                    state,
                    allowed,
                    end_token=self._end_token,
                    beams=_BEAM_WIDTH,
                    max_tokens=_MAX_REPLY_TOKENS,
                )
        replies: dict[str, float] = {}
        for reply, log_probability in sorted(found, key=lambda hypothesis: -hypothesis.log_probability):
            if reply[-1] == self._end_token and constraint.is_complete(text := self._detokenize(reply[:-1])):
                replies.setdefault(text.strip(), math.exp(log_probability))
        return Decoded(replies, len(tokens), len(found[0].tokens))

    def score(self, prompt: str, reply: str) -> Decoded:
        """Compute the probability of one reply, in a single pass."""
        with self._lock, inference():
            tokens, wanted = self._tokenizer.encode(prompt).ids, self._tokenizer.encode(reply).ids
            start = self._model.settings.decoder_start_token_id
            scores, _ = self._model.decode([[start, *wanted[:-1]]], self._model.encode(tokens))
        return Decoded({reply: math.exp(scores[0, range(len(wanted)), wanted].sum())}, len(tokens), len(wanted))

    def read_weights(self) -> None:
        """Touch each page of the mapped weights, except the token embeddings, of which few are ever needed."""
        for name, tensor in self._model.weights.items():
            if name != "shared.weight":
                tensor.flatten()[:: mmap.PAGESIZE // tensor.itemsize].sum()

    def _search_greedily(self, prompt: list[int], state: DecoderState, constraint: Constraint) -> Hypothesis:
        allowed = partial(self._find_legal_tokens, constraint=constraint, count=1)
        guess = partial(_guess_next_tokens, prompt)
        return greedy_search(
            self._model, state, allowed, guess, end_token=self._end_token, max_tokens=_MAX_REPLY_TOKENS
        )

    def _detokenize(self, tokens: list[int]) -> str:
        return "".join(self._token_texts[token] for token in tokens)

    def _find_legal_tokens(
        self, prefix: list[int], scores: torch.Tensor, constraint: Constraint, count: int
    ) -> list[int]:
        """Return the `count` likeliest tokens that may follow `prefix`, or else the end token."""
        text = self._detokenize(prefix)
        legal = []
        for token in scores[: len(self._token_texts)].topk(_MAX_CANDIDATE_TOKENS).indices.tolist():
            if token == self._end_token:
                is_legal = constraint.is_complete(text)
            else:
                is_legal = constraint.allows(text + self._token_texts[token])
            if is_legal:
                legal.append(token)
                if len(legal) == count:
                    break
        return legal or [self._end_token]


def _guess_next_tokens(prompt: list[int], written: list[int]) -> list[int]:
    """Return what follows the last written token in the prompt, since a reply repeats much of its request."""
    starts = [index for index, token in enumerate(prompt, 1) if written and token == written[-1]]
    unused = starts[written.count(written[-1]) - 1 :] if starts else []
    return prompt[(unused or starts)[0] :][:_GUESSED_TOKENS] if starts else []


def load_decoder(adapter: Path) -> ConstrainedDecoder:
    """Return the decoder for an adapter's folder. The most recent one stays in memory."""
    with _LOADING:
        return _cached_decoder(adapter)


def preload_decoder(adapter: Path) -> None:
    """Load a decoder on another thread, unless one is loaded. A download or a merge is left to the first call."""

    def load() -> None:
        with suppress(InputError):  # The first call reports it.
            if merged_file(adapter).exists():
                load_decoder(adapter).read_weights()

    if not _cached_decoder.cache_info().currsize:
        threading.Thread(target=load, name="premotor-preload").start()


_LOADING = threading.Lock()
_cached_decoder = lru_cache(maxsize=1)(ConstrainedDecoder)
