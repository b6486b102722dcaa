"""Pairs in which the table decides the reply: "the bowl" is a plan where there is one, and a question among several.

They are too rare in the main stream to be learnt from it, above all when the bowl is the place and not the object.
"""

from random import Random
from typing import NamedTuple

from premotor.core.scene import name_of
from premotor.language.grammar import Grammar
from premotor.prompts import compact
from premotor.prompts.dialogue import Source, turn
from premotor.training.planner.example import Example, InvalidExampleError
from premotor.training.planner.mentions.base import UNRESOLVED, Complication
from premotor.training.planner.mentions.inventory import make_ids
from premotor.training.planner.mentions.slots import MentionGenerator
from premotor.training.planner.text.templates import load_phrasebook

_MAX_REQUEST_WORDS = 16
_MAX_NAMES = 7
"""The most distinct names on the table. With the limit on words, it keeps the prompts short."""

_PREFERRED_NOUNS = ("bowl", "block")
"""A request whose place is an ambiguous one of these is always used."""

_OTHER_PLACE_SHARE = 0.3
"""The share that is used of the requests whose place is another ambiguous noun."""

_REMAINDER_SHARE = 0.05
"""The share that is used of all other ambiguous requests."""

_ANALYZER_SHARE = 0.25
_STEP_PLANNER_SHARE = 0.15
"""The share of pairs for the analyzer, and of the rest, the share for Plan Diffuser's planner."""


class _AmbiguousRequest(NamedTuple):
    """A request in which `noun` fits objects with each of the `candidates` as their name."""

    words: str
    reply: str
    noun: str
    candidates: list[str]
    objects: dict[str, str]


def draw_examples(rng: Random) -> list[Example]:
    """Draw one request on two tables: the first has several objects that its words fit, and the second has one."""
    request = None
    while request is None:
        request = _try_draw_request(rng)

    target = rng.choice(request.candidates)
    rivals = [name for name in request.candidates if name != target]
    present = {target, *rng.sample(rivals, rng.choice([1, 1, len(rivals)]))}
    (target_id,) = make_ids(target, 1)
    objects = request.objects.items()
    with_several = {id_: type_ for id_, type_ in objects if type_ != request.noun or name_of(id_) in present}
    with_one = {id_: type_ for id_, type_ in objects if type_ != request.noun or id_ == target_id}

    dialogue = [turn(Source.USER, request.words)]
    ambiguous, clear = (compact.planner_prompt(Grammar("goals", table), dialogue) for table in (with_several, with_one))
    plan = request.reply.replace(UNRESOLVED, target)
    if rng.random() < _ANALYZER_SHARE:
        question = f"plan: {plan}. correct?"
        return [Example(f"{ambiguous} {question}", "no unclear"), Example(f"{clear} {question}", "yes")]
    if rng.random() < _STEP_PLANNER_SHARE:
        ambiguous, clear = (f"step {prompt} now: all apart." for prompt in (ambiguous, clear))
    return [Example(ambiguous, f"ask which {request.noun}"), Example(clear, plan)]


def _try_draw_request(rng: Random) -> _AmbiguousRequest | None:
    """Draw a request, and return it if it is short and has one ambiguous mention of a wanted sort."""
    mentions = MentionGenerator(load_phrasebook(), rng, Complication.AMBIGUOUS)
    try:
        words, reply = mentions.new_filler().draw_phrase("step")
        if not mentions.unresolved or reply.count(UNRESOLVED) != 1 or len(words.split()) > _MAX_REQUEST_WORDS:
            return None
        objects = mentions.inventory.finalize()
    except InvalidExampleError:
        return None

    noun = mentions.unresolved.meaning
    candidates = sorted({name_of(id_) for id_, type_ in objects.items() if type_ == noun})
    is_place = not reply.startswith(f"put {UNRESOLVED}")
    is_wanted = is_place and (noun in _PREFERRED_NOUNS or rng.random() < _OTHER_PLACE_SHARE)
    is_usable = len(candidates) > 1 and len(set(map(name_of, objects))) <= _MAX_NAMES
    if is_usable and (is_wanted or rng.random() < _REMAINDER_SHARE):
        return _AmbiguousRequest(words, reply, noun, candidates, objects)
    return None
