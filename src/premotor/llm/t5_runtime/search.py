"""Greedy search and beam search over the tokens that a caller allows."""

import math
from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from torch import Tensor

from premotor.llm.t5_runtime.network import T5, DecoderState

_RIVAL_LOG_RATIO = math.log(0.1)
"""A beam search goes on while an unfinished sequence has at least a tenth of the best finished one's probability."""

TokenFilter = Callable[[list[int], Tensor], list[int]]
"""Takes the tokens so far and the log-probability of each next one, and returns those that may follow."""


class Hypothesis(NamedTuple):
    """A sequence of tokens, and the model's own log-probability of it, which is not renormalised for the filter."""

    tokens: list[int]
    log_probability: float


def greedy_search(
    model: T5,
    state: DecoderState,
    allowed: TokenFilter,
    guess: Callable[[list[int]], list[int]],
    *,
    end_token: int,
    max_tokens: int,
) -> Hypothesis:
    """Return what `beam_search` does with one beam, in fewer passes if the guesses are good: speculative decoding.

    A pass spends most of its time reading the weights, so scoring a few guessed tokens with it costs little.

    Args:
        model: The network.
        state: The result of its `encode`.
        allowed: Gives at least one token at each position, the likeliest first.
        guess: Takes the tokens so far, and returns a few that may come next. It affects only the speed.
        end_token: Ends a sequence, and is its last token.
        max_tokens: A sequence of this length is returned unfinished.
    """
    tokens: list[int] = []
    log_probability, last_token = 0.0, model.settings.decoder_start_token_id
    while True:
        guessed = guess(tokens)
        scores, state = model.decode([[last_token, *guessed]], state.truncate(len(tokens)))
        for next_scores, guessed_token in zip_longest(scores[0], guessed):
            last_token = allowed(tokens, next_scores)[0]
            tokens, log_probability = [*tokens, last_token], log_probability + float(next_scores[last_token])
            if last_token == end_token or len(tokens) == max_tokens:
                return Hypothesis(tokens, log_probability)
            if last_token != guessed_token:
                break


def beam_search(
    model: T5, state: DecoderState, allowed: TokenFilter, *, end_token: int, beams: int, max_tokens: int
) -> list[Hypothesis]:
    """Return the likeliest sequence that the search finds, and then its close rivals, in order.

    Args:
        model: The network.
        state: The result of its `encode`.
        allowed: Gives at least one token at each position.
        end_token: Ends a sequence, and is its last token.
        beams: How many sequences are kept at each length.
        max_tokens: A sequence of this length is returned unfinished.
    """
    running, finished = [Hypothesis([], 0.0)], []
    last_tokens = [model.settings.decoder_start_token_id]
    for _ in range(max_tokens):
        scores, state = model.decode([[token] for token in last_tokens], state)
        candidates = [
            (Hypothesis([*parent.tokens, token], parent.log_probability + float(scores[row, 0, token])), row)
            for row, parent in enumerate(running)
            for token in allowed(parent.tokens, scores[row, 0])
        ]
        candidates.sort(key=lambda candidate: -candidate[0].log_probability)
        finished += [hypothesis for hypothesis, _ in candidates[:beams] if hypothesis.tokens[-1] == end_token]
        kept = [(hypothesis, row) for hypothesis, row in candidates if hypothesis.tokens[-1] != end_token][:beams]
        running = [hypothesis for hypothesis, _ in kept]
        best = max((hypothesis.log_probability for hypothesis in finished), default=-math.inf)
        if not running or running[0].log_probability < best + _RIVAL_LOG_RATIO:  # A longer one is only less likely.
            running = []
            break
        last_tokens, state = [hypothesis.tokens[-1] for hypothesis in running], state.select([row for _, row in kept])
    return sorted(finished + running, key=lambda hypothesis: -hypothesis.log_probability)
