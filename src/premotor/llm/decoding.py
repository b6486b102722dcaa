"""Decoding that stays within the plan language and the scene's ids."""

import math
import threading
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from transformers import LogitsProcessorList
from transformers.modeling_outputs import BaseModelOutput

from premotor.language.grammar import Grammar, sort_of
from premotor.language.spoken import Listener
from premotor.language.terms import Plan, Term, read
from premotor.llm import t5

SURE = 0.5
"""Above this probability no other reply can be likelier, so there is no need for a beam."""
MIN_TO_MOVE = 0.45
MIN_TO_STEP = 0.2
MIN_TO_TALK = 0.05
"""A reply less likely than these is a guess, or was forced by the grammar. It gives way to a question.

The first was set on the everyday suite's development cases. Plan Diffuser's is lower, since its planner is asked anew
at each picture, and one doubt would end the plan.
"""
MIN_TO_CHOOSE = 0.85
"""To move "any can", or to ask where it should go, is to take the choice of can. Under this, the question is which."""
MIN_TO_ACCEPT = 0.5

_BEAMS = 4
_MAX_TOKENS = 120


@dataclass(frozen=True)
class Decoded:
    plan: Plan
    probability: float
    read: int
    written: int


class _Decoder:
    def __init__(self, adapter: Path) -> None:
        self._tokenizer, self._model = t5.load_tuned(adapter)
        tokens = self._tokenizer.convert_ids_to_tokens(list(range(len(self._tokenizer))))
        self._pieces = [token.replace("▁", " ") for token in tokens]
        self._lock = threading.Lock()
        self._last: list[int] = []
        self._yes = [self._model.config.decoder_start_token_id, *self._tokenizer("yes").input_ids]

    def reply(self, prompt: str, grammar: Grammar) -> Decoded:
        with self._lock, torch.inference_mode():
            inputs = self._tokenizer(prompt, return_tensors="pt", split_special_tokens=True)
            inputs["encoder_outputs"] = self._model.encoder(**inputs).last_hidden_state
            best = self._usual(inputs, grammar) or self._search(inputs, grammar, 1)
            if best.probability < SURE and grammar.start != "verdict":
                best = max(best, self._search(inputs, grammar, _BEAMS), key=lambda decoded: decoded.probability)
            moves = not best.plan or sort_of(best.plan[0]) in ("GOAL", "PRIMITIVE")
            least = MIN_TO_TALK if not moves else MIN_TO_STEP if grammar.start == "step" else MIN_TO_MOVE
            if grammar.start != "verdict" and best.probability < least:
                return replace(best, plan=read("ask(what)"))
            return replace(best, plan=_unchosen(best.plan, grammar)) if best.probability < MIN_TO_CHOOSE else best

    def _usual(self, inputs: Any, grammar: Grammar) -> Decoded | None:
        """The usual reply, if one pass finds it likely enough: the analyzer's yes, or the step planner's last goals."""
        usual, enough = {"verdict": (self._yes, MIN_TO_ACCEPT), "step": (self._last, SURE)}.get(grammar.start, ([], 1))
        if not usual or not (plan := Listener(grammar).plan(self._text(usual[1:-1]))):
            return None
        tokens = torch.tensor(usual)
        logits = self._model(**_encoded(inputs), decoder_input_ids=tokens[None, :-1], use_cache=False).logits[0]
        probability = float(logits.float().softmax(-1).gather(1, tokens[1:, None]).prod())
        return (
            Decoded(plan, probability, inputs["input_ids"].shape[1], len(tokens) - 1) if probability > enough else None
        )

    def _search(self, inputs: Any, grammar: Grammar, beams: int) -> Decoded:
        listener, steps = Listener(grammar), {}

        def constrain(written: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            """Keeps the model's own probabilities, so that a reply which the grammar forced scores low."""
            scores, masked = scores.float().log_softmax(-1), torch.full_like(scores, -math.inf)
            for row, tokens in enumerate(written.tolist()):
                for token in self._allowed(tokens[1:], scores[row], listener, beams):
                    masked[row, token] = steps[(*tokens, token)] = scores[row, token].item()
            return masked

        tokens = self._model.generate(
            **_encoded(inputs),
            logits_processor=LogitsProcessorList([constrain]),
            max_new_tokens=_MAX_TOKENS,
            **({"num_beams": beams, "length_penalty": 0.0} if beams > 1 else {}),
        )[0].tolist()
        ended = self._tokenizer.eos_token_id in tokens
        tokens = tokens[: tokens.index(self._tokenizer.eos_token_id) + 1] if ended else tokens
        plan = listener.plan(self._text(tokens[1:-1])) if ended else None
        self._last = tokens if plan and sort_of(plan[0]) == "GOAL" else self._last
        log_probability = sum(steps.get(tuple(tokens[:end]), -math.inf) for end in range(2, len(tokens) + 1))
        return Decoded(
            plan or (), math.exp(log_probability) if plan else 0.0, inputs["input_ids"].shape[1], len(tokens) - 1
        )

    def _text(self, tokens: list[int]) -> str:
        return "".join(self._pieces[token] for token in tokens)

    def _allowed(self, written: list[int], scores: torch.Tensor, listener: Listener, count: int) -> list[int]:
        """The likeliest tokens that the grammar allows next."""
        text, allowed, end = self._text(written), [], self._tokenizer.eos_token_id
        for token in scores[: len(self._pieces)].topk(300).indices.tolist():
            if listener.plan(text) if token == end else listener.allows(text + self._pieces[token]):
                allowed.append(token)
                if len(allowed) == count:
                    break
        return allowed or [end]


def _unchosen(plan: Plan, grammar: Grammar) -> Plan:
    types = list(grammar.objects.values())
    for term in (term for statement in plan for term in statement.walk() if grammar.start == "goals"):
        match term:
            case Term("any", (Term("type", (word,)) as group,)) if types.count(word.text) > 1:
                return (Term("ask", (Term("which"), group)),)
            case Term("any", (Term("color", (color, Term("type", (word,)))) as group,)):
                if grammar.names[f"{color.text} {word.text}"] > 1:
                    return (Term("ask", (Term("which"), group)),)
    return plan


def _encoded(inputs: Any) -> dict[str, Any]:
    outputs = BaseModelOutput(last_hidden_state=inputs["encoder_outputs"])
    return {"encoder_outputs": outputs, "attention_mask": inputs["attention_mask"]}


@lru_cache(maxsize=1)
def decoder(adapter: Path) -> _Decoder:
    return _Decoder(adapter)
