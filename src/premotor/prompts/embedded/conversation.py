"""Reduces a thread's dialogue to the turns that the embedded model reads."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count

from premotor.core.names import WORD_CHARACTER, fold, name_words
from premotor.core.scene import COLORS
from premotor.language.terms import Plan, Term, quote, read
from premotor.language.wording import describe_noun
from premotor.prompts.dialogue import Brief, Source, Turn
from premotor.prompts.embedded.text import RobotTurn, request_prompt

_MAX_ANSWERS = 3
"""Beside the request itself, only so many of the person's latest turns are shown."""
_MAX_EARLIER_WORDS = 30
_LONG_NAME_WORDS = 3

_STAND_INS = ("alpha", "delta", "omega", "nova", "tango", "zulu", "kappa", "metro", "astro", "vega", "polo", "sigma")
"""Words that suggest no colour, size, place or kind of object."""
_LETTERS = re.compile(rf"(?:(?!\d){WORD_CHARACTER})+")


class Conversation:
    """The prompt for a dialogue.

    Some words get a stand-in, which `restore` takes out again: those that are not ASCII, since T5 has no tokens for
    most scripts, and an object's long name, such as "tea tin with lid", which the model would take apart. So does
    any name before "objects", where the model would drop the name and move everything.

    Attributes:
        prompt: The latest earlier request, if any, and the person's turns of this one.
        request: Those turns alone, in the prompt's spelling.
        present_words: The words of this request's own turns.
        is_answering_which: Whether the person's last turn answers "which one?".
        is_answering_plan: Whether it says what to change in a plan.
        is_insisting: Whether it repeats their turn before, which the planner had not understood.
    """

    def __init__(self, dialogue: Sequence[Turn], types: Iterable[str] = ()) -> None:
        """`types` are the names of the objects on the table."""
        turns = [fold(text) for text in _select_turns(dialogue)]
        words = dict.fromkeys(_LETTERS.findall(" ".join(turns)))
        endless = (f"{word}{'ko' * repeats}" for repeats in count() for word in _STAND_INS)
        spare = (word for word in endless if word not in words)
        self._originals: dict[str, str] = {}
        for name in sorted(set(types) - set(COLORS), key=lambda name: (-len(name), name)):
            ending = r"(?: (objects|items)\b|(?=s?(?!\w)))" if _is_long_name(name) else r" (objects|items)\b"
            mention = re.compile(r"(?<!\w)" + r"[\W_]*".join(map(re.escape, name.split())) + ending)
            if mentions := [index for index in range(0, len(turns), 2) if mention.search(turns[index])]:
                stand_in = next(spare)
                self._originals |= {stand_in: name, f"{stand_in}s": f"{name} objects"}
                # An answer such as "the left one" is tied to the name only by the question, so that needs it too.
                questions = [index for index in range(mentions[0] + 1, len(turns), 2) if index + 1 not in mentions]
                for index in [*mentions, *questions]:
                    turns[index] = mention.sub(partial(_stand_in_for, stand_in), turns[index])
        turns[1::2] = map(_shorten_robot_turn, turns[1::2])
        stand_ins = {word: next(spare) for word in words if not word.isascii()}
        self._originals |= {stand_in: word for word, stand_in in stand_ins.items()}
        self.prompt = request_prompt([_replace_words(text, stand_ins) for text in turns])
        has_earlier = any(entry["source"] == Source.EARLIER for entry in dialogue)
        self.request = _replace_words(". ".join(turns[2 if has_earlier else 0 :: 2]), stand_ins)
        said = [entry["text"] for entry in dialogue if _is_request_or_answer(entry)]
        self.present_words = frozenset(name_words(" ".join(said)))
        question = next((_name_robot_turn(plan[0]) for plan in earlier_replies(dialogue) if len(said) > 1), "")
        self.is_answering_which = question.startswith(RobotTurn.WHICH)
        self.is_answering_plan = question == RobotTurn.PLAN
        self.is_insisting = question == RobotTurn.WHAT and name_words(said[-1]) == name_words(said[-2])

    def restore(self, term: Term) -> Term:
        """Give the phrases in a term of the model's reply the person's own spelling."""
        if term.is_text:
            return quote(_replace_words(term.text, self._originals))
        return Term(term.name, tuple(map(self.restore, term.args)))


def earlier_replies(dialogue: Sequence[Turn]) -> list[Plan]:
    """Return the planner's replies before the person's last turn, the latest first."""
    last = max(index for index, entry in enumerate(dialogue) if _is_request_or_answer(entry))
    return [plan for entry in reversed(dialogue[:last]) if (plan := _reply_in(entry))]


def turns_since_person(dialogue: Sequence[Turn]) -> Sequence[Turn]:
    """Return the turns after the person's last words."""
    return dialogue[max(index for index, entry in enumerate(dialogue) if entry["source"] == Source.USER) + 1 :]


def _stand_in_for(stand_in: str, mention: re.Match[str]) -> str:
    return f"{stand_in}s" if mention[1] else stand_in


def _is_long_name(name: str) -> bool:
    return len(name.split()) >= _LONG_NAME_WORDS


def _select_turns(dialogue: Sequence[Turn]) -> list[str]:
    turns: list[str] = []
    robot = RobotTurn.WHAT.value
    for entry in dialogue:
        if _is_request_or_answer(entry):
            if not turns:
                turns.append(entry["text"])
            elif (robot, entry["text"]) != (RobotTurn.WHAT, turns[-1]):  # To insist is to ask the same again.
                turns += [robot, entry["text"]]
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
            noun = describe_noun(group) if group.name in ("type", "color", "kind", "all") else "one"
            return f"{RobotTurn.WHICH} {noun}"
        case Term("ask", (Term("where"), _)):
            return RobotTurn.WHERE.value
    return (RobotTurn.WHAT if statement.name == "ask" else RobotTurn.PLAN).value


def _shorten_robot_turn(text: str) -> str:
    """The model was trained on questions with one word for the object: "which can", and not "which red soup can"."""
    kind, *noun = text.split()
    return " ".join([kind, *noun[-1:]])


def _is_request_or_answer(entry: Turn) -> bool:
    return entry["source"] == Source.USER and entry["brief"] != Brief.EDIT


def _reply_in(entry: Turn) -> Plan:
    is_reply = entry["source"] in (Source.PLANNER, Source.EARLIER) and entry["brief"] not in ("", *Brief)
    return read(entry["brief"]) if is_reply else ()


def _replace_words(text: str, words: dict[str, str]) -> str:
    return _LETTERS.sub(lambda word: words.get(word[0], word[0]), text)
