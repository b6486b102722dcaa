"""Generated examples for Plan Diffuser's planner, which reads from each picture whether the request is met yet."""

from collections import Counter
from dataclasses import replace
from random import Random

from premotor.core.scene import COLORS, name_of
from premotor.language.grammar import Grammar, sort_of
from premotor.language.spoken import MAX_TEXT_WORDS, Listener
from premotor.language.terms import Term, write
from premotor.prompts import compact
from premotor.prompts.dialogue import Turn, turn
from premotor.training.planner.dialogues import Example, draw_stage
from premotor.training.planner.mentions import Table
from premotor.training.planner.nouns import plural_of, product
from premotor.training.planner.phrasings import Phrase, Slots, choose, entries_of, load, phrasebook
from premotor.training.planner.singles import GAP
from premotor.training.planner.stock import UnspeakableError
from premotor.training.planner.typos import slip

_Resting = list[tuple[str, str, str]]


def draw(rng: Random) -> list[Example]:
    """Examples in one list differ in little, and teach most in one batch."""
    return rng.choices([_filling, _any_request, _edit], [45, 45, 10])[0](rng)


def _said(spoken: str, grammar: Grammar) -> Turn:
    if (plan := Listener(grammar).plan(spoken)) is None:
        raise UnspeakableError(spoken)
    return turn("planner", "", write(plan))


def _filling(rng: Random) -> list[Example]:
    """Groups go into containers on a crowded table. One example has some still to go, and one may have none."""
    book, colors = load("steps"), rng.sample(list(COLORS), len(COLORS))
    packing, types, counts = rng.random() < 0.45, {}, Counter[str]()

    def add(type_: str, count: int, color: str = "") -> str:
        name = f"{color} {type_}".strip()
        types[name], counts[name] = type_, counts[name] + count
        return name

    clauses: list[tuple[str, str]] = []
    for _ in range(rng.choice([1, 1, 1, 1, 2])):
        count = rng.choice([1, 1, 2, 2, 3, 3, rng.randint(4, 12)])
        if packing:
            color = rng.choice(["brown", rng.choice(colors)])
            pair = add(product(rng), count), clauses[0][1] if clauses else add(rng.choice(book["holders"]), 1, color)
        else:
            base = "block" if count == 1 and rng.random() < 0.2 else "bowl"
            pair = add("block", count, colors.pop()), add(base, count + rng.choice([0, 0, 1, 2]), colors.pop())
        clauses.append(pair)
    for _ in range(rng.randint(1, 6)):
        type_, color = (product(rng), "") if packing else (rng.choice(["block", "bowl"]), rng.choice(colors))
        add(type_, rng.choice([1, 1, 1, 2, 3]), color)
    if packing and rng.random() < 0.3:
        add(_variant(clauses[0][0], rng), rng.randint(1, 2))
    lacking = packing and rng.random() < 0.1 and counts.pop(clauses[0][0])
    absent = rng.choice(clauses[0]) if rng.random() < 0.12 and not packing else ""
    if absent:  # The planner copies the colour that was asked for, and geometry looks for a near one.
        add(types[absent], counts.pop(absent), colors.pop())
    ids = {name: [f"{name.replace(' ', '_')}_{n + 1}" for n in range(counts[name])] for name in types}
    grammar = Grammar("step", {id_: types[name] for name in rng.sample(list(ids), len(ids)) for id_ in ids[name]})
    phrases = [_clause(name, holder, counts, rng) for name, holder in clauses]
    request = choose("[ and |, then |, and |. ]", rng).join(phrase.words for phrase in phrases)
    if rng.random() < 0.15:
        request = Slots(phrasebook(), rng, lambda _: Phrase("", "")).draw("polite").words.replace("$", request)
    dialogue, goal = [turn("user", slip(request, rng))], " then ".join(phrase.meaning for phrase in phrases)
    if lacking:
        return [_lacking(clauses[0][0], grammar, dialogue, rng)]
    _said(goal, grammar)
    if absent:
        return [Example(compact.stepper(grammar, [], dialogue), goal)]
    met = [(id_, _word(holder), ids[holder][0]) for name, holder in clauses for id_ in ids[name]]
    noise = _noise(grammar, rng, {id_ for id_, _, _ in met})
    finished = Example(compact.stepper(grammar, _in_table_order(met + noise, grammar), dialogue), "done")
    name, holder = rng.choice(clauses)
    kept = 0 if f"put any {name}" in goal or rng.random() < 0.55 else rng.randrange(counts[name])
    partly = [fact for fact in met if fact[0] not in ids[name][kept:]]
    elsewhere = [
        id_ for id_ in grammar.ids if id_.split("_")[-2] == types[holder] and name_of(id_) not in (name, holder)
    ]
    if elsewhere and rng.random() < 0.25:
        partly += [(id_, _word(holder), elsewhere[0]) for id_ in ids[name][kept:]]
    going = Example(compact.stepper(grammar, _in_table_order(partly + noise, grammar), dialogue), goal)
    return [going, finished] if rng.random() < 0.6 else [going]


def _variant(name: str, rng: Random) -> str:
    """Another product of the same line, which differs in a word."""
    words, at = name.split(), rng.randrange(max(len(name.split()) - 1, 1))
    words[at : at + (len(words) > 1)] = [rng.choice([*load("steps")["traits"], *load("steps")["makers"], *COLORS])]
    return " ".join(words)


def _lacking(name: str, grammar: Grammar, dialogue: list[Turn], rng: Random) -> Example:
    if any(other.endswith(name) for other in grammar.names):
        raise UnspeakableError(name)
    looked = [turn("perceptor", "", "looked")] * rng.randint(0, 1)
    reply = f"{'decline missing' if looked else 'look for'} {' '.join(name.split()[-MAX_TEXT_WORDS:])}"
    return Example(compact.stepper(grammar, [], dialogue + looked), reply)


def _word(holder: str) -> str:
    return "in" if holder.split()[-1] in (*load("steps")["holders"], "mug") else "on"


def _clause(name: str, holder: str, counts: Counter[str], rng: Random) -> Phrase:
    book, roll = load("steps"), rng.random()
    if roll < 0.1:
        subject = Phrase(choose(f"[a|one|any] {name}", rng), f"any {name}")
    elif roll < 0.4 and counts[name] <= 1:
        subject = Phrase(f"the {name}", name)
    else:
        subject = Phrase(choose(book["every"], rng).replace("$s", plural_of(name)).replace("$", name), f"all {name}")
    words = choose(book["some"], rng).replace("$s", plural_of(holder)).replace("$", holder)
    if _word(holder) == "on" or not holder.endswith("bowl"):
        words = choose(f"the [{holder}|{holder}|{holder.split()[-1] if _word(holder) == 'in' else holder}]", rng)
    single = words.startswith("the") and not words.endswith("s") and counts[holder] <= 1
    mentions = {"set": subject, "holder": Phrase(words, holder if single else f"any {holder}")}
    slots = Slots(phrasebook(), rng, mentions.__getitem__)
    template = rng.choice(book["fill" if _word(holder) == "in" else "pile"])
    return Phrase(slots.words(template), slots.meaning(f"put {{set}} {_word(holder)} {{holder}}"))


def _noise(grammar: Grammar, rng: Random, taken: set[str]) -> _Resting:
    """Bystanders that are in or on something."""
    free = [id_ for id_ in grammar.ids if id_ not in taken and _word(name_of(id_)) == "on"]
    holders = [id_ for id_ in grammar.ids if _word(name_of(id_)) == "in"]
    chosen = rng.sample(free, min(len(free), rng.choice([0, 0, 0, 1, 1, 2])))
    bases = [rng.choice(holders if holders and rng.random() < 0.8 else grammar.ids) for _ in chosen]
    return [(id_, _word(name_of(base)), base) for id_, base in zip(chosen, bases, strict=True) if id_ != base]


def _in_table_order(resting: _Resting, grammar: Grammar) -> _Resting:
    return sorted(resting, key=lambda fact: grammar.ids.index(fact[0]))


def _any_request(rng: Random) -> list[Example]:
    """One of MultiTalk's dialogues. Where the picture's words cannot show that it is met, the check says "already"."""
    stage = draw_stage(rng)
    dialogue, reply = stage.planning()
    if stage.grammar.start != "goals" or any(said["source"] == "analyzer" for said in dialogue):
        return []
    grammar, gap = replace(stage.grammar, start="step"), stage.table.gap
    color, _, type_ = gap.meaning.partition(" ") if gap else ("", "", "")
    if color in COLORS and type_.removesuffix("s") in grammar.types and not stage.table.has_twins:
        wanted = f"{'all ' * type_.endswith('s')}{color} {type_.removesuffix('s')}"
        dialogue, reply = dialogue[: len(stage.script.earlier) + 1], stage.script.guess.replace(GAP, wanted)
    said, resting = _said(reply, grammar), _noise(grammar, rng, set())
    examples = [Example(compact.stepper(grammar, resting, dialogue), reply)]
    if sort_of(Term(reply.split()[0])) == "GOAL" and dialogue[-1]["source"] == "user" and rng.random() < 0.4:
        brief, answer = rng.choice([("already", "done")] * 3 + [("impossible", "decline blocked")])
        examples.append(
            Example(compact.stepper(grammar, resting, [*dialogue, said, turn("simulator", "", brief)]), answer)
        )
    return examples


def _edit(rng: Random) -> list[Example]:
    """The dialogue that `graphs/editing.py` makes of a step and the person's words about it."""
    table, (a, b) = Table(phrasebook(), rng), rng.sample(list(COLORS), 2)
    old = {"it": rng.choice([(f"{a} block", "block"), (name := product(rng), name)]), "there": (f"{b} bowl", "bowl")}
    objects, known = dict[str, str](), {}
    for slot, (name, type_) in old.items():
        count = rng.randint(1, 3)
        objects |= {f"{name.replace(' ', '_')}_{n + 1}": type_ for n in range(count)}
        numbered = f"{name} {rng.randint(1, count)}"
        known[slot] = Phrase(numbered, numbered if count > 1 else name)
        known[f"{slot}_name"] = known[f"{slot}_word"] = Phrase(rng.choice([name, name.split()[-1]]), name)
    book = phrasebook() | {"edit": entries_of(load("steps")["edit"])}
    change = Slots(book, rng, lambda slot: known.get(slot) or table.mention(slot)).draw("edit")
    others = table.stock.objects()
    if {*map(name_of, others), *others.values()} & {name for name, _ in old.values()}:
        return []
    entries = sorted((objects | others).items(), key=lambda _: rng.random())
    grammar = Grammar("step", dict(entries))
    step = _said(f"put {known['it'].meaning} in {known['there'].meaning}", grammar)
    _said(change.meaning, grammar)
    dialogue = [turn("user", f"put {known['it'].words} in {known['there'].words}"), step, turn("user", change.words)]
    return [Example(compact.stepper(grammar, _noise(grammar, rng, set(objects)), dialogue), change.meaning)]
