"""Constrained decoding for the embedded model.

Every reply is in the plan language and uses only the scene's ids. A reply that the model finds unlikely is replaced
by a question, so that the model abstains where it would otherwise guess.
"""

import math
import mmap
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import torch

from premotor.core.errors import InputError
from premotor.language.grammar import Grammar, sort_of
from premotor.language.spoken import PrefixParser
from premotor.language.terms import Plan, Term, read
from premotor.llm.t5_runtime.merging import load_merged, merged_file
from premotor.llm.t5_runtime.network import DecoderState
from premotor.llm.t5_runtime.search import beam_search, greedy_search
from premotor.tools.compute import inference

MAJORITY_PROBABILITY = 0.5
"""Above this probability no other reply can be likelier, so there is no need for a beam search."""

# A reply less likely than the threshold for its kind is a guess, or was forced by the grammar. A question replaces it.
MIN_MOTION_PROBABILITY = 0.45
"""For a plan that moves the arm. It was set on the everyday suite's development cases."""
MIN_STEP_PROBABILITY = 0.2
"""For Plan Diffuser's goals. Its planner is asked anew at each picture, and one doubt would end the plan."""
MIN_SPEECH_PROBABILITY = 0.05
"""For a reply that moves nothing, such as a question or an answer."""

MIN_CHOICE_PROBABILITY = 0.85
"""To move "any can", or to ask where it should go, takes the choice of can from the person. Below this, ask which."""

MIN_ACCEPT_PROBABILITY = 0.5
"""The analyzer accepts a plan without a search if its "yes" is likelier than this."""

_BEAM_WIDTH = 4
"""Beams in the second search, which runs when the greedy reply is in doubt."""

_MAX_REPLY_TOKENS = 120
"""A reply that has not ended by this length is discarded."""

_MAX_CANDIDATE_TOKENS = 300
"""How many of the likeliest tokens are tried against the grammar at each position."""

_GUESSED_TOKENS = 2
"""How many tokens are guessed ahead in each pass. With more, a pass takes half as long again."""

_END_OF_TEXT = "</s>"
_WORD_START = "▁"
"""SentencePiece's mark for the space before a word."""


@dataclass(frozen=True)
class DecodedReply:
    """A reply of the embedded model.

    Attributes:
        plan: The reply in the plan language; empty if decoding found no complete one.
        probability: The model's own probability of the tokens that it wrote, from 0 to 1.
        input_tokens: The length of the prompt.
        output_tokens: The length of the reply.
    """

    plan: Plan
    probability: float
    input_tokens: int
    output_tokens: int


@dataclass(frozen=True)
class _EncodedPrompt:
    """The encoder's output, which is computed once and shared by all passes of the decoder."""

    state: DecoderState
    tokens: list[int]

    @property
    def length(self) -> int:
        """The number of its tokens."""
        return len(self.tokens)


class ConstrainedDecoder:
    """Runs flan-t5 with a planner adapter under a grammar. Threads may share it; their calls take turns."""

    def __init__(self, adapter: Path) -> None:
        """Load the base model with the LoRA adapter in the folder `adapter`."""
        self._tokenizer, self._model = load_merged(adapter)
        self._tokenizer.encode_special_tokens = True  # A request that contains "</s>" must not end the prompt.
        vocabulary = map(self._tokenizer.id_to_token, range(self._tokenizer.get_vocab_size()))
        self._token_texts = [str(token).replace(_WORD_START, " ") for token in vocabulary]
        self._end_token = self._token_texts.index(_END_OF_TEXT)
        self._lock = threading.Lock()
        # Both replies include the end token.
        self._accept_tokens: list[int] = self._tokenizer.encode("yes").ids
        self._last_goal_tokens: list[int] = []

    def reply(self, prompt: str, grammar: Grammar) -> DecodedReply:
        """Return the likeliest reply to a compact prompt that the grammar allows, or a question if it is doubtful."""
        with self._lock, inference():
            encoded = self._encode(prompt)
            best = self._try_expected_reply(encoded, grammar) or self._search(encoded, grammar, beams=1)
            if best.probability < MAJORITY_PROBABILITY and grammar.start != "verdict":
                wider = self._search(encoded, grammar, _BEAM_WIDTH)
                if wider.probability > best.probability:
                    best = wider
        return _abstain_if_doubtful(best, grammar)

    def read_weights(self) -> None:
        """Touch each page of the mapped weights, except the token embeddings, of which few are ever needed."""
        for name, tensor in self._model.weights.items():
            if name != "shared.weight":
                tensor.flatten()[:: mmap.PAGESIZE // tensor.itemsize].sum()

    def _encode(self, prompt: str) -> _EncodedPrompt:
        tokens = self._tokenizer.encode(prompt).ids
        return _EncodedPrompt(self._model.encode(tokens), tokens)

    def _try_expected_reply(self, encoded: _EncodedPrompt, grammar: Grammar) -> DecodedReply | None:
        """Score the expected reply in one pass, and return it if it is likely enough to make a search needless.

        The analyzer is expected to say yes, and the step planner to repeat its last goals.
        """
        if grammar.start == "verdict":
            expected, threshold = self._accept_tokens, MIN_ACCEPT_PROBABILITY
        elif grammar.start == "step" and self._last_goal_tokens:
            expected, threshold = self._last_goal_tokens, MAJORITY_PROBABILITY
        else:
            return None
        plan = PrefixParser(grammar).plan(self._detokenize(expected[:-1]))
        if not plan:
            return None

        scores, _ = self._model.decode([[self._model.settings.decoder_start_token_id, *expected[:-1]]], encoded.state)
        probability = math.exp(scores[0, range(len(expected)), expected].sum())
        if probability > threshold:
            return DecodedReply(plan, probability, encoded.length, len(expected))
        return None

    def _search(self, encoded: _EncodedPrompt, grammar: Grammar, beams: int) -> DecodedReply:
        """Decode under the grammar, greedily if `beams` is 1. A reply that is forced on the model scores low."""
        parser = PrefixParser(grammar)
        allowed = partial(self._find_legal_tokens, parser=parser, count=beams)
        if beams == 1:
            search = partial(greedy_search, guess=partial(self._guess_next_tokens, encoded.tokens))
        else:
            search = partial(beam_search, beams=beams)
        tokens, log_probability = search(
            self._model, encoded.state, allowed, end_token=self._end_token, max_tokens=_MAX_REPLY_TOKENS
        )
        plan = parser.plan(self._detokenize(tokens[:-1])) if tokens[-1] == self._end_token else None
        if not plan:
            return DecodedReply((), 0.0, encoded.length, len(tokens))
        if sort_of(plan[0]) == "GOAL":
            self._last_goal_tokens = tokens
        return DecodedReply(plan, math.exp(log_probability), encoded.length, len(tokens))

    def _guess_next_tokens(self, prompt: list[int], written: list[int]) -> list[int]:
        """Return what follows the last written token in the prompt, since a reply repeats much of its request."""
        words = [token for token in prompt if self._token_texts[token] != " the"]  # A reply has no articles.
        starts = [index for index, token in enumerate(words, 1) if written and token == written[-1]]
        return words[starts[-1] :][:_GUESSED_TOKENS] if starts else []

    def _detokenize(self, tokens: list[int]) -> str:
        return "".join(self._token_texts[token] for token in tokens)

    def _find_legal_tokens(
        self, prefix: list[int], scores: torch.Tensor, parser: PrefixParser, count: int
    ) -> list[int]:
        """Return the `count` likeliest tokens that the grammar allows after `prefix`, or else the end token."""
        text = self._detokenize(prefix)
        legal = []
        for token in scores[: len(self._token_texts)].topk(_MAX_CANDIDATE_TOKENS).indices.tolist():
            if token == self._end_token:
                is_legal = bool(parser.plan(text))
            else:
                is_legal = parser.allows(text + self._token_texts[token])
            if is_legal:
                legal.append(token)
                if len(legal) == count:
                    break
        return legal or [self._end_token]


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


def _abstain_if_doubtful(reply: DecodedReply, grammar: Grammar) -> DecodedReply:
    """Replace an unlikely reply with a question. The analyzer's verdicts are never replaced."""
    if grammar.start != "verdict" and reply.probability < _min_probability(reply.plan, grammar):
        return replace(reply, plan=read("ask(what)"))
    if grammar.start == "goals" and reply.probability < MIN_CHOICE_PROBABILITY:
        group = _find_open_choice(reply.plan, grammar)
        if group is not None:
            return replace(reply, plan=(Term("ask", (Term("which"), group)),))
    return reply


def _min_probability(plan: Plan, grammar: Grammar) -> float:
    if plan and sort_of(plan[0]) not in ("GOAL", "PRIMITIVE"):
        return MIN_SPEECH_PROBABILITY
    return MIN_STEP_PROBABILITY if grammar.start == "step" else MIN_MOTION_PROBABILITY


def _find_open_choice(plan: Plan, grammar: Grammar) -> Term | None:
    """Return the first group of several objects from which the plan takes "any" one, if there is such a group."""
    types = list(grammar.objects.values())
    for statement in plan:
        for term in statement.walk():
            match term:
                case Term("any", (Term("type", (word,)) as group,)) if types.count(word.text) > 1:
                    return group
                case Term("any", (Term("color", (color, Term("type", (word,)))) as group,)):
                    if grammar.names[f"{color.text} {word.text}"] > 1:
                        return group
    return None
