"""Generated dialogues, as training examples for the planner and the analyzer."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from premotor.plan.grammar import OBJECTIONS, Grammar, sort_of
from premotor.plan.spoken import Listener, speak, speak_as
from premotor.plan.terms import Plan, Term, write
from premotor.prompts import compact
from premotor.prompts.dialogue import Turn, turn
from premotor.training.planner.corrupt import any_place, corrupt, reword
from premotor.training.planner.phrasings import phrasebook
from premotor.training.planner.tables import GAP, Table

MAX_PROMPT_WORDS = 62
ANALYZER_SHARE = 0.32
"""Of dialogues. Most of them give two examples, a right plan and a wrong one."""

_OPENINGS = {"command": 62, "vague": 21, "talk": 11, "rejected": 4.5, "by_coordinates": 2.5}
_TWISTS = {"": 72, "twins": 18, "missing": 10}


class Example(NamedTuple):
    prompt: str
    reply: str


@dataclass
class Script:
    """A dialogue in spoken form: what the person says, and the right reply each time."""

    start: str
    exchanges: list[tuple[str, str]] = field(default_factory=list)
    guess: str = ""
    """A plan for the gap's mention, as a planner that overlooked the gap would write it."""


class UnspeakableError(Exception):
    """The templates combined into something that the grammar or the table does not allow."""


def examples(seed: int, loose: bool) -> Iterator[list[Example]]:
    """An endless stream. Examples in one list differ in little, and teach most in one batch."""
    rng = Random(seed)
    while True:
        judged = rng.random() < ANALYZER_SHARE
        stage = draw_stage(rng, loose)
        try:
            group = stage.for_analyzer() if judged else [stage.for_planner()]
        except UnspeakableError:
            continue
        if group and all(len(example.prompt.split()) <= MAX_PROMPT_WORDS for example in group):
            yield group


def draw_stage(rng: Random, loose: bool) -> "Stage":
    table = Table(phrasebook(loose), rng, rng.choices(list(_TWISTS), list(_TWISTS.values()))[0])
    script = _script(table, rng)
    return Stage(Grammar(script.start, table.objects()), script, table, rng)


def _script(table: Table, rng: Random) -> Script:
    opening = rng.choices(list(_OPENINGS), list(_OPENINGS.values()))[0]
    slots = table.slots()
    if opening == "talk" and rng.random() < 0.3:
        table.twist = "missing"
    script = Script("primitives" if opening == "by_coordinates" else "goals")
    if opening in ("vague", "rejected"):
        entries = table.book[opening]
        entry = rng.choices(entries, [entry["weight"] for entry in entries])[0]
        table.twist *= opening == "vague"
        request = slots.words(rng.choice(entry["request"]))
        table.twist = ""
        answer = slots.words(rng.choice(entry["answer"]))
        exchanges = [(request, slots.meaning(entry["ask"])), (answer, slots.meaning(entry["plan"]))]
        if rng.random() < 0.05:
            exchanges[1] = (slots.draw("cancel").words, "decline cancelled")
        elif rng.random() < 0.04 and opening == "vague":
            exchanges.insert(1, (slots.draw("shrug").words, exchanges[0][1]))
    else:
        request, reply = slots.draw(opening)
        exchanges = [(request, reply)]
    if rng.random() < 0.25 and not request.endswith("?"):
        request = slots.draw("polite").words.replace("$", request)
    exchanges[0] = (request, exchanges[0][1])
    table.twist = ""
    script.exchanges = [(typo(words, rng), reply) for words, reply in _fill_gap(exchanges, script, table)]
    return script


def _fill_gap(exchanges: list[tuple[str, str]], script: Script, table: Table) -> list[tuple[str, str]]:
    """Put a look or a question first, if the request mentions what is missing or has a twin."""
    (request, reply), *rest = exchanges
    if not table.gap or GAP not in reply:
        return exchanges
    script.guess = reply
    if not table.has_twins:
        return [(request, f"look for {table.gap.meaning}")]
    answer = table.single_out()
    later = [(words, meaning.replace(GAP, answer.meaning)) for words, meaning in [(answer.words, reply), *rest]]
    return [(request, f"ask which {table.gap.meaning}"), *later]


def typo(words: str, rng: Random) -> str:
    parts = words.split()
    long = [index for index, part in enumerate(parts) if len(part) > 3 and part.isalpha()]
    if long and rng.random() < 0.07:
        index = rng.choice(long)
        word = parts[index]
        at = rng.randrange(1, len(word) - 1)
        slips = (word[at + 1 :], word[at] + word[at:], word[at + 1] + word[at] + word[at + 2 :])
        parts[index] = word[:at] + rng.choice(slips)
    return " ".join(parts)


class Stage:
    """A script stopped at one of its exchanges."""

    def __init__(self, grammar: Grammar, script: Script, table: Table, rng: Random) -> None:
        self.grammar, self.script, self.table, self.rng = grammar, script, table, rng
        count = len(script.exchanges)
        self.stop = count - 1 if rng.random() < 0.3 else rng.randrange(count)
        self.reply = script.exchanges[self.stop][1]

    def _plan(self, spoken: str) -> Plan:
        if (plan := Listener(self.grammar).plan(spoken)) is None:
            raise UnspeakableError(spoken)
        return plan

    def _dialogue(self) -> list[Turn]:
        dialogue = []
        for words, reply in self.script.exchanges[: self.stop]:
            dialogue += [turn("user", words), _said(self._plan(reply))]
        return [*dialogue, turn("user", self.script.exchanges[self.stop][0])]

    def _overreach(self, right: Plan) -> tuple[Plan, str]:
        """A plan made when talking was the right thing to do, and the objection to it."""
        some = Term(self.rng.choice(self.grammar.ids))
        if self.stop == 0 and self.script.guess and self.table.gap:
            missing = right[0].name == "look"
            fitting = [id_ for id_ in self.grammar.ids if self.table.gap.meaning in Term(id_).text]
            name = Term(self.rng.choice(fitting or self.grammar.ids))
            guess = self._plan(self.script.guess.replace(GAP, speak_as(name, "ID", self.grammar) or ""))
            if guess[0].name == "ask":
                guess = (Term("put", (name, any_place(self.grammar, self.rng))),)
            return guess, "wrong_object" if missing else "unclear"
        subject = right[0].args[1] if right[0].args[:1] == (Term("where"),) else some
        guess = (Term("put", (subject, any_place(self.grammar, self.rng))),)
        if right[0].args[:1] == (Term("which"),) and "swap" in self.script.exchanges[-1][1]:
            guess = (Term("swap", tuple(map(Term, self.rng.sample(self.grammar.ids, 2)))),)
        return guess, "unclear" if right[0].name == "ask" else "wrong_action"

    def _mistake(self, right: Plan) -> tuple[Plan, str]:
        wrong, why = corrupt(right, self.grammar, self.rng) if _moves(right) else self._overreach(right)
        if not _moves(wrong) or "(" in speak(wrong, self.grammar):
            raise UnspeakableError(write(wrong))
        return wrong, why

    def for_planner(self) -> Example:
        dialogue, reply = self.planning()
        return Example(compact.planner(self.grammar, dialogue), reply)

    def planning(self) -> tuple[list[Turn], str]:
        """A dialogue that awaits the planner, and the right reply."""
        dialogue, right, reply = self._dialogue(), self._plan(self.reply), self.reply
        roll = self.rng.random()
        if right[0].name == "look" and roll < 0.45:
            dialogue.append(turn("perceptor", "", "looked"))
            reply = reply.replace("look for", "say no" if self.script.guess.startswith("say") else "decline missing")
        elif roll < 0.015:
            dialogue.append(turn("perceptor", "", "looked"))
        elif roll < (0.06 if _moves(right) else 0.12) and right[0].name != "look":
            wrong, why = self._mistake(right)
            dialogue += [_said(wrong), turn("analyzer", "", why.replace("_", " "))]
        elif roll < 0.09 and _moves(right):
            objection = turn("analyzer", "", self.rng.choice(OBJECTIONS).replace("_", " "))
            dialogue += [_said(right), objection] * (1 + (roll < 0.07))
            reply = "ask what" if roll < 0.07 else reply
        elif roll < 0.11 and _moves(right):
            dialogue += [_said(right), turn("simulator", "", "impossible")]
            reply = "decline blocked"
        elif roll > (0.92 if _moves(right) else 0.8) and (upset := self._selector_fault(right)):
            plan, brief, reply = upset
            looked = [turn("perceptor", "", "looked")] * reply.startswith("decline")
            dialogue += [*looked, _said(plan), turn("simulator", "", brief)]
        return dialogue, reply

    def _selector_fault(self, right: Plan) -> tuple[Plan, str, str] | None:
        """A selector that turns out to fit several objects or none, which only the layout can know."""
        groups = [term for s in right for term in s.walk() if term.name in ("the", "kind", "color")]
        if right[0].args[:1] == (Term("which"),) and self.stop == 0 and self.script.guess and self.table.gap:
            right = self._plan(self.script.guess.replace(GAP, self.table.gap.meaning))
            groups = [term for s in right for term in s.walk() if term.name == "the"]
        if not groups:
            return None
        group = groups[0].args[0] if groups[0].name == "the" else groups[0]
        words = speak_as(group, "GROUP", self.grammar) or ""
        if groups[0].name == "the" and self.rng.random() < 0.7:
            return right, f"several {words}", f"ask which {words}"
        wanted = " ".join(words.partition(" that is ")[0].split()[:5])
        return right, f"no {words}", self.rng.choice(["look for ", "decline missing "]) + wanted

    def for_analyzer(self) -> list[Example]:
        dialogue, right = self._dialogue(), self._plan(self.reply)
        if right[0].name in ("say", "decline") and self.rng.random() < 0.7:
            return []
        wrong, why = self._mistake(right)
        cases = [(wrong, f"no {why.replace('_', ' ')}")]
        if _moves(right):
            cases.append((reword(right, self.rng) if self.rng.random() < 0.2 else right, "yes"))
        if self.rng.random() < 0.06:
            # A planner that stands by its plan is right more often than not, which tips the doubtful cases.
            plan, verdict = cases[-1] if self.rng.random() < 0.7 else cases[0]
            dialogue += [_said(plan), turn("analyzer", "", "")]
            cases = [(plan, verdict)]
        return [Example(compact.analyzer(self.grammar, [*dialogue, _said(plan)]), verdict) for plan, verdict in cases]


def _said(plan: Plan) -> Turn:
    return turn("planner", "", write(plan))


def _moves(plan: Plan) -> bool:
    return sort_of(plan[0]) != "TALK"
