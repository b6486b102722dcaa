"""Scripts of dialogues: what the person says, and the planner's right reply each time, in spoken form."""

from dataclasses import dataclass, field
from random import Random

from premotor.language.grammar import Grammar
from premotor.language.spoken import PrefixParser
from premotor.language.terms import Plan, write
from premotor.prompts.compact import MAX_EARLIER
from premotor.prompts.dialogue import Source, Turn, turn
from premotor.training.planner.example import InvalidExampleError
from premotor.training.planner.mentions.base import UNRESOLVED, Complication
from premotor.training.planner.mentions.slots import MentionGenerator
from premotor.training.planner.text.sampling import choose_weighted
from premotor.training.planner.text.templates import Phrase, TemplateFiller
from premotor.training.planner.text.typos import add_noise

_OPENING_WEIGHTS = {"command": 56, "vague": 12, "talk": 16, "followup": 11, "rejected": 3.5, "by_coordinates": 1.5}
"""How often a script comes from each section of the phrasebook."""

_TWO_EXCHANGE_OPENINGS = ("vague", "rejected", "followup")

_TALK_ABOUT_MISSING_SHARE = 0.15
"""The further share of questions and small talk that may mention an object that is not there."""

_CANCEL_SHARE = 0.04
"""How often the person calls the request off in place of answering."""

_NON_ANSWER_SHARE = 0.03
"""How often the person's first answer to a question settles nothing, so that it must be asked again."""

_POLITE_SHARE = 0.22
"""How often a request is wrapped in polite words."""

_UNRELATED_REQUEST_SHARE = 0.2
"""The chance of each further earlier request that has no bearing on this one."""


@dataclass
class Script:
    """A dialogue in spoken form. Each exchange is a `Phrase`: the person's words, and the right reply.

    Attributes:
        style: The grammar of the replies, "goals" or "primitives".
        exchanges: Those of the current request.
        earlier: The thread's earlier requests, each with what the robot did.
        unresolved_reply: If the request has a missing or ambiguous mention, the reply of a planner that overlooked
            this, with `UNRESOLVED` in the mention's place. Otherwise it is empty.
    """

    style: str
    exchanges: list[Phrase] = field(default_factory=list)
    earlier: list[Phrase] = field(default_factory=list)
    unresolved_reply: str = ""


def draw_script(mentions: MentionGenerator, rng: Random) -> Script:
    """Draw a script, adding the objects that it mentions to the generator's table."""
    opening = choose_weighted(_OPENING_WEIGHTS, rng)
    script = Script("primitives" if opening == "by_coordinates" else "goals")
    filler = mentions.new_filler()
    if opening == "talk" and rng.random() < _TALK_ABOUT_MISSING_SHARE:
        mentions.complication = Complication.MISSING
    if opening in _TWO_EXCHANGE_OPENINGS:
        _add_two_exchanges(script, opening, mentions, filler, rng)
    else:
        script.exchanges = [filler.draw_phrase(opening)]
    mentions.complication = Complication.NONE

    request, reply = script.exchanges[0]
    if rng.random() < _POLITE_SHARE and not request.endswith("?"):
        script.exchanges[0] = Phrase(filler.draw_phrase("polite").words.replace("$", request), reply)
    # "Put it there" means something else after an earlier request, so a vague one has none.
    while rng.random() < _UNRELATED_REQUEST_SHARE and len(script.earlier) < MAX_EARLIER and opening != "vague":
        script.earlier.insert(0, _draw_unrelated_request(mentions, rng))

    _settle_unresolved_mention(script, mentions)
    script.exchanges = [Phrase(add_noise(words, rng), meaning) for words, meaning in script.exchanges]
    return script


def _add_two_exchanges(
    script: Script, opening: str, mentions: MentionGenerator, filler: TemplateFiller, rng: Random
) -> None:
    """Expand a dialogue entry. Only a vague request may have a complication, and only in its first turn."""
    entry = filler.choose_dialogue(opening)
    if opening != "vague":
        mentions.complication = Complication.NONE
    if entry.before:
        script.earlier.append(Phrase(filler.fill_words(entry.before.request), filler.fill_meaning(entry.before.ask)))
    request = filler.fill_words(rng.choice(entry.request))
    mentions.complication = Complication.NONE
    answer = filler.fill_words(rng.choice(entry.answer))
    first = Phrase(request, filler.fill_meaning(entry.ask))
    second = Phrase(answer, filler.fill_meaning(entry.plan))

    if opening == "followup":
        script.earlier.append(first)
        script.exchanges = [second]
    elif rng.random() < _CANCEL_SHARE:
        script.exchanges = [first, Phrase(filler.draw_phrase("cancel").words, "decline cancelled")]
    elif rng.random() < _NON_ANSWER_SHARE and opening == "vague":
        script.exchanges = [first, Phrase(filler.draw_phrase("shrug").words, first.meaning), second]
    else:
        script.exchanges = [first, second]


def _draw_unrelated_request(mentions: MentionGenerator, rng: Random) -> Phrase:
    filler = mentions.new_filler()
    entry = filler.choose_dialogue("followup")
    return Phrase(filler.fill_words(rng.choice(entry.request)), filler.fill_meaning(entry.ask))


def _settle_unresolved_mention(script: Script, mentions: MentionGenerator) -> None:
    """Make the first reply a look if the request mentions a missing object, or a question if it is ambiguous."""
    (request, reply), *later = script.exchanges
    if not mentions.unresolved or UNRESOLVED not in reply:
        return
    script.unresolved_reply = reply
    if not mentions.is_ambiguous:
        script.exchanges = [Phrase(request, f"look for {mentions.unresolved.meaning}")]
        return
    answer = mentions.answer_which()
    script.exchanges = [Phrase(request, f"ask which {mentions.unresolved.meaning}")]
    for words, meaning in [Phrase(answer.words, reply), *later]:
        script.exchanges.append(Phrase(words, meaning.replace(UNRESOLVED, answer.meaning)))


def parse_spoken_reply(spoken: str, grammar: Grammar) -> Plan:
    """Parse a reply in spoken form. Raises `InvalidExampleError` if the grammar does not allow it."""
    plan = PrefixParser(grammar).plan(spoken)
    if plan is None:
        raise InvalidExampleError(spoken)
    return plan


def make_planner_turn(plan: Plan) -> Turn:
    """Make the turn in which the planner proposes a plan."""
    return turn(Source.PLANNER, "", write(plan))


def make_look_turn() -> Turn:
    """Make the turn that records a fresh look at the table."""
    return turn(Source.PERCEPTOR, "", "looked")
