"""Training examples for MultiTalk's planner and analyzer, made by stopping a script at one of its exchanges."""

from random import Random
from typing import NamedTuple

from premotor.language.grammar import OBJECTIONS, Grammar, sort_of
from premotor.language.spoken import speak, speak_as
from premotor.language.terms import Plan, Term, write
from premotor.prompts import compact
from premotor.prompts.dialogue import Source, Turn, turn
from premotor.training.planner.example import Example, InvalidExampleError
from premotor.training.planner.examples.corruption import corrupt_plan, draw_place, reword_plan
from premotor.training.planner.examples.scripts import (
    draw_script,
    make_look_turn,
    make_planner_turn,
    parse_spoken_reply,
)
from premotor.training.planner.mentions.base import UNRESOLVED, Complication
from premotor.training.planner.mentions.slots import MentionGenerator
from premotor.training.planner.text.sampling import choose_weighted
from premotor.training.planner.text.templates import Phrasebook

ANALYZER_SHARE = 0.25
"""The share of dialogues that go to the analyzer. Most of them give two examples, a right plan and a wrong one."""

_COMPLICATION_WEIGHTS = {Complication.NONE: 80, Complication.AMBIGUOUS: 12, Complication.MISSING: 8}

_LAST_EXCHANGE_SHARE = 0.3
"""How often a script is stopped at its last exchange. Otherwise every exchange is equally likely."""

# One draw picks what happens between the person's words and the planner's reply. These are its cumulative
# probabilities. Most draws fall between the last `_UP_TO` and the first `_FROM`, where nothing happens.
_UP_TO_FRUITLESS_LOOK = 0.45  # Only where the right reply is a look.
_UP_TO_NEEDLESS_LOOK = 0.015
_UP_TO_CORRECTED_PLAN = 0.06
_UP_TO_CORRECTED_TALK = 0.12  # In place of the line above, where the right reply moves nothing.
_UP_TO_REPEATED_FALSE_OBJECTION = 0.07
_UP_TO_FALSE_OBJECTION = 0.09
_UP_TO_FAILED_REHEARSAL = 0.11
_FROM_SELECTOR_FAULT_IN_PLAN = 0.92
_FROM_SELECTOR_FAULT_IN_TALK = 0.8

_SEVERAL_MATCHES_SHARE = 0.7
"""How often a faulty "the ..." fits several objects, and not none."""

_MAX_SOUGHT_WORDS = 5
"""The most words in the name of an object to look for."""

_SKIPPED_TALK_SHARE = 0.7
"""The share of answers and refusals that give the analyzer no example."""

_REWORDED_SHARE = 0.2
"""How often the analyzer sees a right plan in other words than the planner's usual ones."""

_INSISTENCE_SHARE = 0.06
"""How often the analyzer sees a plan for the second time, after objecting to it."""

_RIGHT_TO_INSIST_SHARE = 0.7
"""A planner that stands by its plan is right more often than not, which tips the doubtful cases."""


class _SelectorFault(NamedTuple):
    """A plan, the simulator's objection to one of its selectors, and the planner's right reply to that."""

    plan: Plan
    objection: str
    reply: str


def draw_examples(book: Phrasebook, rng: Random) -> list[Example]:
    """Draw one dialogue's examples, for the planner or for the analyzer.

    Raises:
        InvalidExampleError: If the dialogue turns out to be unusable.
    """
    dialogue = DialogueSample(book, rng)
    if rng.random() < ANALYZER_SHARE:
        return dialogue.make_analyzer_examples()
    turns, reply = dialogue.make_planner_case()
    return [Example(compact.planner_prompt(dialogue.grammar, turns), reply)]


class DialogueSample:
    """A random script and its table, stopped at one of its exchanges.

    Attributes:
        mentions: The generator that built the table.
        script: The whole script.
        grammar: The planner's grammar for that table.
    """

    def __init__(self, book: Phrasebook, rng: Random) -> None:
        self._rng = rng
        self.mentions = MentionGenerator(book, rng, choose_weighted(_COMPLICATION_WEIGHTS, rng))
        self.script = draw_script(self.mentions, rng)
        self.grammar = Grammar(self.script.style, self.mentions.inventory.finalize())

        count = len(self.script.exchanges)
        self._stop = count - 1 if rng.random() < _LAST_EXCHANGE_SHARE else rng.randrange(count)
        clauses = self.script.exchanges[self._stop].meaning.split(" then ")
        with_keep_last = sorted(clauses, key=lambda clause: clause.startswith("keep "))
        self._reply = " then ".join(with_keep_last)

    def make_planner_case(self) -> tuple[list[Turn], str]:
        """Return a dialogue that awaits the planner, at times after a look or an objection, and the right reply."""
        turns, right = self._make_turns(), self._parse(self._reply)
        further_turns, reply = self._draw_events(right)
        return turns + further_turns, reply

    def _draw_events(self, right: Plan) -> tuple[list[Turn], str]:
        """Draw the turns that follow the person's words, and return them with the reply that they call for."""
        roll, moves, looks = self._rng.random(), _moves_arm(right), right[0].name == "look"
        if looks and roll < _UP_TO_FRUITLESS_LOOK:
            conclusion = "say no" if self.script.unresolved_reply.startswith("say") else "decline missing"
            return [make_look_turn()], self._reply.replace("look for", conclusion)
        if roll < _UP_TO_NEEDLESS_LOOK:
            return [make_look_turn()], self._reply
        if roll < (_UP_TO_CORRECTED_PLAN if moves else _UP_TO_CORRECTED_TALK) and not looks:
            wrong, objection = self._draw_mistake(right)
            return [make_planner_turn(wrong), _make_objection_turn(objection)], self._reply
        if moves and roll < _UP_TO_FALSE_OBJECTION:
            # The planner stands by a right plan once. If the analyzer objects again, it asks the person.
            debate = [make_planner_turn(right), _make_objection_turn(self._rng.choice(OBJECTIONS))]
            return (debate * 2, "ask what") if roll < _UP_TO_REPEATED_FALSE_OBJECTION else (debate, self._reply)
        if moves and roll < _UP_TO_FAILED_REHEARSAL:
            return [make_planner_turn(right), turn(Source.SIMULATOR, "", "impossible")], "decline blocked"
        if roll > (_FROM_SELECTOR_FAULT_IN_PLAN if moves else _FROM_SELECTOR_FAULT_IN_TALK):
            fault = self._draw_selector_fault(right)
            if fault:
                look = [make_look_turn()] if fault.reply.startswith("decline") else []
                return [*look, make_planner_turn(fault.plan), turn(Source.SIMULATOR, "", fault.objection)], fault.reply
        return [], self._reply

    def make_analyzer_examples(self) -> list[Example]:
        """Return a wrong plan with its objection and, if the right reply is a plan, that plan with "yes"."""
        rng = self._rng
        turns, right = self._make_turns(), self._parse(self._reply)
        if right[0].name in ("say", "decline") and rng.random() < _SKIPPED_TALK_SHARE:
            return []
        wrong, objection = self._draw_mistake(right)
        cases = [(wrong, f"no {objection.replace('_', ' ')}")]
        if _moves_arm(right):
            cases.append((reword_plan(right, rng) if rng.random() < _REWORDED_SHARE else right, "yes"))
        if rng.random() < _INSISTENCE_SHARE:
            plan, verdict = cases[-1] if rng.random() < _RIGHT_TO_INSIST_SHARE else cases[0]
            turns += [make_planner_turn(plan), _make_objection_turn("")]
            cases = [(plan, verdict)]
        return [
            Example(compact.analyzer_prompt(self.grammar, [*turns, make_planner_turn(plan)]), verdict)
            for plan, verdict in cases
        ]

    def _parse(self, spoken: str) -> Plan:
        return parse_spoken_reply(spoken, self.grammar)

    def _make_turns(self) -> list[Turn]:
        """Write the dialogue up to the person's words at the stop."""
        turns = [turn(Source.EARLIER, words, write(self._parse(reply))) for words, reply in self.script.earlier]
        for words, reply in self.script.exchanges[: self._stop]:
            turns += [turn(Source.USER, words), make_planner_turn(self._parse(reply))]
        return [*turns, turn(Source.USER, self.script.exchanges[self._stop].words)]

    def _pending_mention(self) -> str | None:
        """Return the meaning of the missing or ambiguous mention, if the reply at the stop has to deal with one."""
        if self._stop == 0 and self.script.unresolved_reply and self.mentions.unresolved:
            return self.mentions.unresolved.meaning
        return None

    def _draw_mistake(self, right: Plan) -> tuple[Plan, str]:
        """Draw a wrong plan, and return it with the objection that it deserves."""
        if _moves_arm(right):
            wrong, objection = corrupt_plan(right, self.grammar, self._rng)
        else:
            wrong, objection = self._draw_premature_plan(right)
        has_spoken_form = _moves_arm(wrong) and "(" not in speak(wrong, self.grammar)
        if not has_spoken_form:
            raise InvalidExampleError(write(wrong))
        return wrong, objection

    def _draw_premature_plan(self, right: Plan) -> tuple[Plan, str]:
        """Draw a plan that acts where the right reply is to talk or to look, with the objection to it."""
        rng, ids = self._rng, self.grammar.ids
        random_object = Term(rng.choice(ids))
        if (mention := self._pending_mention()) is not None:
            candidates = [id_ for id_ in ids if mention in Term(id_).text]
            guess = Term(rng.choice(candidates or ids))
            spoken_guess = speak_as(guess, "ID", self.grammar) or ""
            plan = self._parse(self.script.unresolved_reply.replace(UNRESOLVED, spoken_guess))
            if plan[0].name == "ask":
                plan = self._put_anywhere(guess)
            return plan, "wrong_object" if right[0].name == "look" else "unclear"

        plan = self._put_anywhere(right[0].args[1] if _asks(right, "where") else random_object)
        if _asks(right, "which") and "swap" in self.script.exchanges[-1].meaning:
            plan = (Term("swap", tuple(Term(id_) for id_ in rng.sample(ids, 2))),)
        return plan, "unclear" if right[0].name == "ask" else "wrong_action"

    def _put_anywhere(self, subject: Term) -> Plan:
        return (Term("put", (subject, draw_place(self.grammar, self._rng))),)

    def _draw_selector_fault(self, right: Plan) -> _SelectorFault | None:
        """Make a selector turn out to fit several objects or none, which only the layout can know."""
        mention = self._pending_mention()
        if _asks(right, "which") and mention is not None:
            plan = self._parse(self.script.unresolved_reply.replace(UNRESOLVED, mention))
            selector = _find_first(plan, ("the",))
        else:
            plan = right
            selector = _find_first(plan, ("the", "kind", "color"))
        if selector is None:
            return None

        is_definite = selector.name == "the"
        group = speak_as(selector.args[0] if is_definite else selector, "GROUP", self.grammar) or ""
        if is_definite and self._rng.random() < _SEVERAL_MATCHES_SHARE:
            return _SelectorFault(plan, f"several {group}", f"ask which {group}")
        sought = " ".join(group.partition(" that is ")[0].split()[:_MAX_SOUGHT_WORDS])
        action = self._rng.choice(["look for", "decline missing"])
        return _SelectorFault(plan, f"no {group}", f"{action} {sought}")


def _make_objection_turn(objection: str) -> Turn:
    return turn(Source.ANALYZER, "", objection.replace("_", " "))


def _moves_arm(plan: Plan) -> bool:
    return sort_of(plan[0]) != "TALK"


def _asks(plan: Plan, question_word: str) -> bool:
    return plan[0].args[:1] == (Term(question_word),)


def _find_first(plan: Plan, names: tuple[str, ...]) -> Term | None:
    return next((term for statement in plan for term in statement.walk() if term.name in names), None)
