"""Reduces a thread's dialogue to the turns that the embedded model reads."""

import re
from collections.abc import Sequence
from itertools import count

from premotor.core.names import WORD_CHARACTER, fold
from premotor.language.terms import Plan, Term, quote, read
from premotor.language.wording import describe_noun
from premotor.prompts.dialogue import Brief, Source, Turn
from premotor.prompts.embedded.text import RobotTurn, request_prompt

_MAX_ANSWERS = 3
"""Beside the request itself, only so many of the person's latest turns are shown."""
_MAX_EARLIER_WORDS = 30

_STAND_INS = ("alpha", "delta", "omega", "nova", "tango", "zulu", "kappa", "metro", "astro", "vega", "polo", "sigma")
"""Words that suggest no colour, size, place or kind of object."""
_LETTERS = re.compile(rf"(?:(?!\d){WORD_CHARACTER})+")


class Conversation:
    """The prompt for a dialogue.

    T5 has no tokens for most scripts. So each word that is not ASCII gets a stand-in, which `restore` takes out again.

    Attributes:
        prompt: The latest earlier request, if any, and the person's turns of this one.
    """

    def __init__(self, dialogue: Sequence[Turn]) -> None:
        turns = [fold(text) for text in _select_turns(dialogue)]
        words = dict.fromkeys(_LETTERS.findall(" ".join(turns)))
        endless = (f"{word}{'ko' * repeats}" for repeats in count() for word in _STAND_INS)
        spare = (word for word in endless if word not in words)
        stand_ins = {word: next(spare) for word in words if not word.isascii()}
        self._originals = {stand_in: word for word, stand_in in stand_ins.items()}
        self.prompt = request_prompt([_replace_words(text, stand_ins) for text in turns])

    def restore(self, term: Term) -> Term:
        """Give the phrases in a term of the model's reply the person's own spelling."""
        if term.is_text:
            return quote(_replace_words(term.text, self._originals))
        return Term(term.name, tuple(map(self.restore, term.args)))


def earlier_replies(dialogue: Sequence[Turn]) -> list[Plan]:
    """Return the planner's replies before the person's last turn, the latest first. "Which?" is about no one object."""
    last = max(index for index, entry in enumerate(dialogue) if _is_request_or_answer(entry))
    replies = [_reply_in(entry) for entry in reversed(dialogue[:last])]
    return [plan for plan in replies if plan and plan[0].args[:1] != (Term("which"),)]


def turns_since_person(dialogue: Sequence[Turn]) -> Sequence[Turn]:
    """Return the turns after the person's last words."""
    return dialogue[max(index for index, entry in enumerate(dialogue) if entry["source"] == Source.USER) + 1 :]


def _select_turns(dialogue: Sequence[Turn]) -> list[str]:
    turns: list[str] = []
    robot = RobotTurn.WHAT.value
    for entry in dialogue:
        if _is_request_or_answer(entry):
            turns += [robot, entry["text"]] if turns else [entry["text"]]
        elif entry["brief"] == Brief.WAITING and len(turns) > 1:  # Those words left the plan as it was.
            del turns[-2:]
        elif entry["source"] == Source.PLANNER and (plan := _reply_in(entry)):
            robot = _name_robot_turn(plan[0])
    turns = [turns[0], *turns[1:][-2 * _MAX_ANSWERS :]]
    earlier = [entry["text"] for entry in dialogue if entry["source"] == Source.EARLIER]
    if not earlier:
        return turns
    return [" ".join(earlier[-1].split()[:_MAX_EARLIER_WORDS]), RobotTurn.DONE.value, *turns]


def _name_robot_turn(statement: Term) -> str:
    match statement:
        case Term("ask", (Term("which"), group)):
            noun = describe_noun(group).split()[-1] if group.name in ("type", "color", "kind", "all") else "one"
            return f"{RobotTurn.WHICH} {noun}"
        case Term("ask", (Term("where"), _)):
            return RobotTurn.WHERE.value
    return (RobotTurn.WHAT if statement.name == "ask" else RobotTurn.PLAN).value


def _is_request_or_answer(entry: Turn) -> bool:
    return entry["source"] == Source.USER and entry["brief"] != Brief.EDIT


def _reply_in(entry: Turn) -> Plan:
    is_reply = entry["source"] in (Source.PLANNER, Source.EARLIER) and entry["brief"] not in ("", *Brief)
    return read(entry["brief"]) if is_reply else ()


def _replace_words(text: str, words: dict[str, str]) -> str:
    return _LETTERS.sub(lambda word: words.get(word[0], word[0]), text)
