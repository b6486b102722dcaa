"""Examples for Plan Diffuser's planner in which groups of objects go into containers on a crowded table.

There are two tasks, as in the paper: coloured blocks go into bowls, and products with long names are packed.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from premotor.core.scene import COLORS, name_of
from premotor.language.grammar import Grammar
from premotor.language.spoken import MAX_TEXT_WORDS
from premotor.prompts import compact
from premotor.prompts.compact import Relation
from premotor.prompts.dialogue import Source, Turn, turn
from premotor.training.planner.example import Example, InvalidExampleError
from premotor.training.planner.examples.relations import draw_unrelated_relations, preposition_for
from premotor.training.planner.examples.scripts import make_look_turn, parse_spoken_reply
from premotor.training.planner.mentions.inventory import make_ids
from premotor.training.planner.text.nouns import draw_product_name, pluralize
from premotor.training.planner.text.sampling import expand_alternatives
from premotor.training.planner.text.step_wording import load_step_wording
from premotor.training.planner.text.templates import Phrase, TemplateFiller, load_phrasebook
from premotor.training.planner.text.typos import add_noise

_PACKING_SHARE = 0.45
"""The share of tables with products to pack. The rest have blocks and bowls."""

_STACKING_SHARE = 0.2
"""How often a single block goes on another block, and not in a bowl."""

_SIMILAR_PRODUCT_SHARE = 0.3
"""How often the table also has a product whose name differs in one word from the one to pack."""

_MISSING_PRODUCT_SHARE = 0.1
_MISSING_COLOR_SHARE = 0.12
"""How often the product, or the colour of block or bowl, that the request names is not on the table."""

_POLITE_SHARE = 0.15
"""How often the request is wrapped in polite words."""

_NOT_STARTED_SHARE = 0.55
"""How often none of the unfinished group is in place yet."""

_WRONG_CONTAINER_SHARE = 0.25
"""How often the objects that are still to go are in another container of the same type."""

_WITH_FINISHED_SHARE = 0.6
"""How often the same request is also shown with its goals met."""

# One draw picks the quantifier of the objects to move. These are its cumulative probabilities; the rest is "all".
_UP_TO_ANY = 0.1
_UP_TO_THE = 0.4


class _Transfer(NamedTuple):
    """One clause of a request: the name of the objects to move, and the name of where they go."""

    name: str
    destination: str


class _Table:
    """The objects on a table, by name."""

    def __init__(self) -> None:
        self.types: dict[str, str] = {}
        self.counts: Counter[str] = Counter()

    def add(self, type_: str, count: int, color: str = "") -> str:
        """Put objects on the table, and return their name."""
        name = f"{color} {type_}".strip()
        self.types[name] = type_
        self.counts[name] += count
        return name

    def ids(self, name: str) -> list[str]:
        """List the ids of the objects with a name."""
        return make_ids(name, self.counts[name])

    def make_grammar(self, rng: Random) -> Grammar:
        """Return the step planner's grammar for these objects, with the names in random order."""
        names = rng.sample(list(self.types), len(self.types))
        return Grammar("step", {id_: self.types[name] for name in names for id_ in self.ids(name)})


def draw_examples(rng: Random) -> list[Example]:
    """Draw a request with objects still to move and, often, the same request once it is met.

    Raises:
        InvalidExampleError: If the request turns out to be unusable.
    """
    unused_colors = rng.sample(list(COLORS), len(COLORS))
    is_packing = rng.random() < _PACKING_SHARE
    table = _Table()
    transfers = _add_transfers(table, is_packing, unused_colors, rng)
    _add_distractors(table, transfers[0], is_packing, unused_colors, rng)

    lacks_product = is_packing and rng.random() < _MISSING_PRODUCT_SHARE
    if lacks_product:
        del table.counts[transfers[0].name]
    lacks_color = rng.random() < _MISSING_COLOR_SHARE and not is_packing
    if lacks_color:
        recolored = rng.choice(transfers[0])
        table.add(table.types[recolored], table.counts.pop(recolored), unused_colors.pop())

    grammar = table.make_grammar(rng)
    request, goal = _write_request(transfers, table, rng)
    dialogue = [turn(Source.USER, request)]
    if lacks_product:
        return [_make_missing_example(transfers[0].name, grammar, dialogue, rng)]
    parse_spoken_reply(goal, grammar)  # Only to check that the grammar allows it.
    if lacks_color:  # The planner copies the colour that was asked for, and geometry looks for a near one.
        return [Example(compact.step_prompt(grammar, [], dialogue), goal)]

    met = [
        (id_, preposition_for(destination), table.ids(destination)[0])
        for name, destination in transfers
        for id_ in table.ids(name)
    ]
    unrelated = draw_unrelated_relations(grammar, rng, excluded={id_ for id_, _, _ in met})
    partly_met = _undo_part(met, rng.choice(transfers), goal, table, grammar, rng)
    examples = [Example(_write_prompt(grammar, partly_met + unrelated, dialogue), goal)]
    if rng.random() < _WITH_FINISHED_SHARE:
        examples.append(Example(_write_prompt(grammar, met + unrelated, dialogue), "done"))
    return examples


def _add_transfers(table: _Table, is_packing: bool, unused_colors: list[str], rng: Random) -> list[_Transfer]:
    """Add one or two groups to move, and their destinations. All products go in the same container."""
    transfers: list[_Transfer] = []
    for _ in range(rng.choice([1, 1, 1, 1, 2])):
        count = rng.choice([1, 1, 2, 2, 3, 3, rng.randint(4, 12)])
        if is_packing:
            color = rng.choice(["brown", rng.choice(unused_colors)])
            name = table.add(draw_product_name(rng), count)
            if transfers:
                destination = transfers[0].destination
            else:
                destination = table.add(rng.choice(load_step_wording().holders), 1, color)
        else:
            support_type = "block" if count == 1 and rng.random() < _STACKING_SHARE else "bowl"
            name = table.add("block", count, unused_colors.pop())
            destination = table.add(support_type, count + rng.choice([0, 0, 1, 2]), unused_colors.pop())
        transfers.append(_Transfer(name, destination))
    return transfers


def _add_distractors(table: _Table, first: _Transfer, is_packing: bool, unused_colors: list[str], rng: Random) -> None:
    for _ in range(rng.randint(1, 6)):
        if is_packing:
            type_, color = draw_product_name(rng), ""
        else:
            type_, color = rng.choice(["block", "bowl"]), rng.choice(unused_colors)
        table.add(type_, rng.choice([1, 1, 1, 2, 3]), color)
    if is_packing and rng.random() < _SIMILAR_PRODUCT_SHARE:
        table.add(_draw_similar_name(first.name, rng), rng.randint(1, 2))


def _draw_similar_name(name: str, rng: Random) -> str:
    """Name another product of the same line, by replacing any word but the last, or by adding one to a single word."""
    wording = load_step_wording()
    *modifiers, head = name.split()
    index = rng.randrange(max(len(modifiers), 1))
    modifiers[index : index + 1] = [rng.choice([*wording.traits, *wording.makers, *COLORS])]
    return " ".join([*modifiers, head])


def _write_request(transfers: list[_Transfer], table: _Table, rng: Random) -> Phrase:
    clauses = [_write_clause(transfer, table, rng) for transfer in transfers]
    request = expand_alternatives("[ and |, then |, and |. ]", rng).join(clause.words for clause in clauses)
    if rng.random() < _POLITE_SHARE:
        filler = TemplateFiller(load_phrasebook(), rng, lambda slot: Phrase("", ""))
        request = filler.draw_phrase("polite").words.replace("$", request)
    return Phrase(add_noise(request, rng), " then ".join(clause.meaning for clause in clauses))


def _write_clause(transfer: _Transfer, table: _Table, rng: Random) -> Phrase:
    mentions = {
        "set": _mention_objects(transfer.name, table, rng),
        "holder": _mention_destination(transfer.destination, table, rng),
    }
    filler = TemplateFiller(load_phrasebook(), rng, lambda slot: mentions[slot])
    wording, preposition = load_step_wording(), preposition_for(transfer.destination)
    template = rng.choice(wording.fill if preposition == "in" else wording.pile)
    return Phrase(filler.fill_words(template), filler.fill_meaning(f"put {{set}} {preposition} {{holder}}"))


def _mention_objects(name: str, table: _Table, rng: Random) -> Phrase:
    roll = rng.random()
    if roll < _UP_TO_ANY:
        return Phrase(expand_alternatives(f"[a|one|any] {name}", rng), f"any {name}")
    if roll < _UP_TO_THE and table.counts[name] <= 1:
        return Phrase(f"the {name}", name)
    return Phrase(_expand_with_name(load_step_wording().every, name, rng), f"all {name}")


def _mention_destination(name: str, table: _Table, rng: Random) -> Phrase:
    words = _expand_with_name(load_step_wording().some, name, rng)
    if not name.endswith("bowl"):  # Only bowls are spoken of as "a bowl" or "the bowls".
        short_name = name.split()[-1] if preposition_for(name) == "in" else name
        words = expand_alternatives(f"the [{name}|{name}|{short_name}]", rng)
    is_definite = words.startswith("the") and not words.endswith("s") and table.counts[name] <= 1
    return Phrase(words, name if is_definite else f"any {name}")


def _expand_with_name(template: str, name: str, rng: Random) -> str:
    return expand_alternatives(template, rng).replace("$s", pluralize(name)).replace("$", name)


def _make_missing_example(name: str, grammar: Grammar, dialogue: list[Turn], rng: Random) -> Example:
    """Make the example for a product that is not there: the planner looks for it, or declines if it has looked."""
    if any(other.endswith(name) for other in grammar.names):
        raise InvalidExampleError(name)
    sought = " ".join(name.split()[-MAX_TEXT_WORDS:])
    has_looked = rng.randint(0, 1)
    if has_looked:
        return Example(compact.step_prompt(grammar, [], [*dialogue, make_look_turn()]), f"decline missing {sought}")
    return Example(compact.step_prompt(grammar, [], dialogue), f"look for {sought}")


def _undo_part(
    met: list[Relation], transfer: _Transfer, goal: str, table: _Table, grammar: Grammar, rng: Random
) -> list[Relation]:
    """Return the relations of a table on which one transfer is unfinished."""
    name, destination = transfer
    not_started = f"put any {name}" in goal or rng.random() < _NOT_STARTED_SHARE
    placed_count = 0 if not_started else rng.randrange(table.counts[name])
    unplaced = table.ids(name)[placed_count:]
    relations = [relation for relation in met if relation[0] not in unplaced]

    wrong_supports = [
        id_
        for id_ in grammar.ids
        if name_of(id_).split()[-1] == table.types[destination] and name_of(id_) not in transfer
    ]
    if wrong_supports and rng.random() < _WRONG_CONTAINER_SHARE:
        relations += [(id_, preposition_for(destination), wrong_supports[0]) for id_ in unplaced]
    return relations


def _write_prompt(grammar: Grammar, relations: list[Relation], dialogue: list[Turn]) -> str:
    in_table_order = sorted(relations, key=lambda relation: grammar.ids.index(relation[0]))
    return compact.step_prompt(grammar, in_table_order, dialogue)
