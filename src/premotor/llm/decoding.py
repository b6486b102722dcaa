"""Constrained decoding for the embedded model.

Every reply is in the plan language and uses only the scene's ids. A reply that the model finds unlikely is replaced
by a question, so that the model abstains where it would otherwise guess.
"""

import math
import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import torch
from transformers import LogitsProcessorList
from transformers.modeling_outputs import BaseModelOutput

from premotor.language.grammar import Grammar, sort_of
from premotor.language.spoken import PrefixParser
from premotor.language.terms import Plan, Term, read
from premotor.llm import t5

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

    hidden_states: torch.Tensor
    attention_mask: torch.Tensor

    @property
    def length(self) -> int:
        return self.attention_mask.shape[1]

    def model_arguments(self) -> dict[str, object]:
        """Return new keyword arguments for the model. A beam search expands the encoder's output in place."""
        outputs = BaseModelOutput(last_hidden_state=self.hidden_states)
        return {"encoder_outputs": outputs, "attention_mask": self.attention_mask}


class ConstrainedDecoder:
    """Runs flan-t5 with a planner adapter under a grammar. Threads may share it; their calls take turns."""

    def __init__(self, adapter: Path) -> None:
        """Load the base model with the LoRA adapter in the folder `adapter`."""
        self._tokenizer, self._model = t5.load_tuned(adapter)
        vocabulary = self._tokenizer.convert_ids_to_tokens(list(range(len(self._tokenizer))))
        self._token_texts = [token.replace(_WORD_START, " ") for token in vocabulary]
        self._end_token: int = self._tokenizer.eos_token_id
        self._lock = threading.Lock()
        # Both replies run from the decoder's start token to the end token.
        self._accept_tokens = [self._model.config.decoder_start_token_id, *self._tokenizer("yes").input_ids]
        self._last_goal_tokens: list[int] = []

    def reply(self, prompt: str, grammar: Grammar) -> DecodedReply:
        """Return the likeliest reply to a compact prompt that the grammar allows, or a question if it is doubtful."""
        with self._lock, torch.inference_mode():
            encoded = self._encode(prompt)
            best = self._try_expected_reply(encoded, grammar) or self._search(encoded, grammar, beams=1)
            if best.probability < MAJORITY_PROBABILITY and grammar.start != "verdict":
                wider = self._search(encoded, grammar, _BEAM_WIDTH)
                if wider.probability > best.probability:
                    best = wider
        return _abstain_if_doubtful(best, grammar)

    def _encode(self, prompt: str) -> _EncodedPrompt:
        inputs = self._tokenizer(prompt, return_tensors="pt", split_special_tokens=True)
        return _EncodedPrompt(self._model.encoder(**inputs).last_hidden_state, inputs["attention_mask"])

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
        plan = PrefixParser(grammar).plan(self._detokenize(expected[1:-1]))
        if not plan:
            return None

        tokens = torch.tensor(expected)
        output = self._model(**encoded.model_arguments(), decoder_input_ids=tokens[None, :-1], use_cache=False)
        token_probabilities = output.logits[0].float().softmax(-1).gather(1, tokens[1:, None])
        probability = float(token_probabilities.prod())
        if probability > threshold:
            return DecodedReply(plan, probability, encoded.length, len(tokens) - 1)
        return None

    def _search(self, encoded: _EncodedPrompt, grammar: Grammar, beams: int) -> DecodedReply:
        """Decode under the grammar, greedily if `beams` is 1."""
        parser = PrefixParser(grammar)
        last_token_scores: dict[tuple[int, ...], float] = {}  # The log-probability of each prefix's last token.

        def mask_illegal_tokens(prefixes: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            """Keep the model's own probabilities, not renormalised, so that a reply forced on it scores low."""
            scores = logits.float().log_softmax(-1)
            masked = torch.full_like(logits, -math.inf)
            for row, prefix in enumerate(prefixes.tolist()):
                for token in self._find_legal_tokens(prefix[1:], scores[row], parser, beams):
                    score = scores[row, token].item()
                    masked[row, token] = score
                    last_token_scores[(*prefix, token)] = score
            return masked

        beam_options = {"num_beams": beams, "length_penalty": 0.0} if beams > 1 else {}
        tokens = self._model.generate(
            **encoded.model_arguments(),
            logits_processor=LogitsProcessorList([mask_illegal_tokens]),
            max_new_tokens=_MAX_REPLY_TOKENS,
            **beam_options,
        )[0].tolist()

        plan = None
        if self._end_token in tokens:
            tokens = tokens[: tokens.index(self._end_token) + 1]
            plan = parser.plan(self._detokenize(tokens[1:-1]))
        if not plan:
            return DecodedReply((), 0.0, encoded.length, len(tokens) - 1)
        if sort_of(plan[0]) == "GOAL":
            self._last_goal_tokens = tokens
        prefixes = (tuple(tokens[:end]) for end in range(2, len(tokens) + 1))
        log_probability = sum(last_token_scores.get(prefix, -math.inf) for prefix in prefixes)
        return DecodedReply(plan, math.exp(log_probability), encoded.length, len(tokens) - 1)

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


@lru_cache(maxsize=1)
def load_decoder(adapter: Path) -> ConstrainedDecoder:
    """Return the decoder for an adapter's folder. The most recent one stays in memory."""
    return ConstrainedDecoder(adapter)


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
