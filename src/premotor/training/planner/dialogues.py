"""Generated dialogues, as training examples for the planner and the analyzer."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from premotor.language.grammar import OBJECTIONS, Grammar, sort_of
from premotor.language.spoken import Listener, speak, speak_as
from premotor.language.terms import Plan, Term, write
from premotor.prompts import compact
from premotor.prompts.dialogue import Turn, turn
from premotor.training.planner.corrupt import any_place, corrupt, reword
from premotor.training.planner.mentions import Table
from premotor.training.planner.phrasings import phrasebook
from premotor.training.planner.singles import GAP
from premotor.training.planner.stock import UnspeakableError
from premotor.training.planner.typos import slip

ANALYZER_SHARE = 0.25
"""Of dialogues. Most of them give two examples, a right plan and a wrong one."""

_OPENINGS = {"command": 56, "vague": 12, "talk": 16, "followup": 11, "rejected": 3.5, "by_coordinates": 1.5}
_TWISTS = {"": 80, "twins": 12, "missing": 8}


class Example(NamedTuple):
    prompt: str
    reply: str


@dataclass
class Script:
    """A dialogue in spoken form: what the person says, and the right reply each time."""

    start: str
    exchanges: list[tuple[str, str]] = field(default_factory=list)
    earlier: list[tuple[str, str]] = field(default_factory=list)
    guess: str = ""
    """A plan for the gap's mention, as a planner that overlooked the gap would write it."""


def draw(rng: Random, stressed: bool = False) -> list[Example]:
    """Examples in one list differ in little, and teach most in one batch."""
    stage = draw_stage(rng, stressed)
    return stage.for_analyzer() if rng.random() < ANALYZER_SHARE else [stage.for_planner()]


def draw_stage(rng: Random, stressed: bool = False) -> "Stage":
    table = Table(phrasebook(stressed), rng, rng.choices(list(_TWISTS), list(_TWISTS.values()))[0])
    script = _script(table, rng)
    return Stage(Grammar(script.start, table.stock.objects()), script, table, rng)


def _script(table: Table, rng: Random) -> Script:
    opening = rng.choices(list(_OPENINGS), list(_OPENINGS.values()))[0]
    slots = table.slots()
    if opening == "talk" and rng.random() < 0.15:
        table.twist = "missing"
    script = Script("primitives" if opening == "by_coordinates" else "goals")
    if opening in ("vague", "rejected", "followup"):
        entry = slots.entry(opening)
        table.twist *= opening == "vague"
        if before := entry.get("before"):
            script.earlier.append((slots.words(before["request"]), slots.meaning(before["ask"])))
        request = slots.words(rng.choice(entry["request"]))
        table.twist = ""
        answer = slots.words(rng.choice(entry["answer"]))
        exchanges = [(request, slots.meaning(entry["ask"])), (answer, slots.meaning(entry["plan"]))]
        if opening == "followup":
            script.earlier.append(exchanges.pop(0))
        elif rng.random() < 0.04:
            exchanges[1] = (slots.draw("cancel").words, "decline cancelled")
        elif rng.random() < 0.03 and opening == "vague":
            exchanges.insert(1, (slots.draw("shrug").words, exchanges[0][1]))
    else:
        exchanges = [slots.draw(opening)]
    table.twist, (request, reply) = "", exchanges[0]
    if rng.random() < 0.22 and not request.endswith("?"):
        exchanges[0] = (slots.draw("polite").words.replace("$", request), reply)
    # "Put it there" means something else after an earlier request, so a vague one has none.
    while rng.random() < 0.2 and len(script.earlier) < compact.MAX_EARLIER and opening != "vague":
        script.earlier.insert(0, _bygone(table))
    script.exchanges = [(slip(words, rng), reply) for words, reply in _fill_gap(exchanges, script, table)]
    return script


def _bygone(table: Table) -> tuple[str, str]:
    """An earlier request that has no bearing on this one."""
    slots = table.slots()
    entry = slots.entry("followup")
    return slots.words(table.rng.choice(entry["request"])), slots.meaning(entry["ask"])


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


class Stage:
    """A script stopped at one of its exchanges."""

    def __init__(self, grammar: Grammar, script: Script, table: Table, rng: Random) -> None:
        self.grammar, self.script, self.table, self.rng = grammar, script, table, rng
        count = len(script.exchanges)
        self.stop = count - 1 if rng.random() < 0.3 else rng.randrange(count)
        clauses = script.exchanges[self.stop][1].split(" then ")
        self.reply = " then ".join(sorted(clauses, key=lambda clause: clause.startswith("keep ")))

    def _plan(self, spoken: str) -> Plan:
        if (plan := Listener(self.grammar).plan(spoken)) is None:
            raise UnspeakableError(spoken)
        return plan

    def _dialogue(self) -> list[Turn]:
        dialogue = [turn("earlier", words, write(self._plan(did))) for words, did in self.script.earlier]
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
