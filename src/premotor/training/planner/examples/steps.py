"""Training examples for Plan Diffuser's planner, which reads from each picture whether the request is met yet."""

from dataclasses import replace
from random import Random

from premotor.core.scene import COLORS, name_of
from premotor.language.grammar import Grammar, sort_of
from premotor.language.terms import Term
from premotor.prompts import compact
from premotor.prompts.dialogue import Source, turn
from premotor.training.planner.example import Example
from premotor.training.planner.examples import containers
from premotor.training.planner.examples.dialogues import DialogueSample
from premotor.training.planner.examples.relations import draw_unrelated_relations
from premotor.training.planner.examples.scripts import make_planner_turn, parse_spoken_reply
from premotor.training.planner.mentions.base import UNRESOLVED
from premotor.training.planner.mentions.inventory import make_ids
from premotor.training.planner.mentions.slots import MentionGenerator
from premotor.training.planner.text.nouns import draw_product_name
from premotor.training.planner.text.sampling import choose_weighted
from premotor.training.planner.text.step_wording import load_step_wording
from premotor.training.planner.text.templates import Phrase, TemplateFiller, load_phrasebook, parse_phrase_section

_SIMULATOR_REPLY_SHARE = 0.4
"""How often a goal also gives an example in which the simulator has answered it."""

_SIMULATOR_REPLIES = [("already", "done")] * 3 + [("impossible", "decline blocked")]
"""What the simulator says of a goal, and the planner's right reply. A repeated pair is drawn more often."""


def draw_examples(rng: Random) -> list[Example]:
    """Draw the examples of one request: a container task, any of MultiTalk's dialogues, or the edit of a step.

    Raises:
        InvalidExampleError: If the request turns out to be unusable.
    """
    weights = {containers.draw_examples: 45, _draw_general_request: 45, _draw_step_edit: 10}
    return choose_weighted(weights, rng)(rng)


def _draw_general_request(rng: Random) -> list[Example]:
    """Reuse one of MultiTalk's dialogues. Where relations cannot show that it is met, the simulator says "already"."""
    sample = DialogueSample(load_phrasebook(), rng)
    dialogue, reply = sample.make_planner_case()
    if sample.grammar.start != "goals" or any(entry["source"] == Source.ANALYZER for entry in dialogue):
        return []
    grammar = replace(sample.grammar, start="step")

    if selector := _find_missing_color(sample):
        # This planner copies the colour that was asked for, and geometry looks for a near one.
        dialogue = dialogue[: len(sample.script.earlier) + 1]
        reply = sample.script.unresolved_reply.replace(UNRESOLVED, selector)
    proposal = make_planner_turn(parse_spoken_reply(reply, grammar))
    relations = draw_unrelated_relations(grammar, rng)
    examples = [Example(compact.step_prompt(grammar, relations, dialogue), reply)]

    is_goal = sort_of(Term(reply.split()[0])) == "GOAL"
    if is_goal and dialogue[-1]["source"] == Source.USER and rng.random() < _SIMULATOR_REPLY_SHARE:
        brief, next_reply = rng.choice(_SIMULATOR_REPLIES)
        continued = [*dialogue, proposal, turn(Source.SIMULATOR, "", brief)]
        examples.append(Example(compact.step_prompt(grammar, relations, continued), next_reply))
    return examples


def _find_missing_color(sample: DialogueSample) -> str | None:
    """If the request names a type that is on the table in a colour that is not, return that as a spoken selector."""
    unresolved = sample.mentions.unresolved
    if not unresolved or sample.mentions.is_ambiguous:
        return None
    color, _, noun = unresolved.meaning.partition(" ")
    type_ = noun.removesuffix("s")
    if color not in COLORS or type_ not in sample.grammar.types:
        return None
    return f"all {color} {type_}" if noun.endswith("s") else f"{color} {type_}"


def _draw_step_edit(rng: Random) -> list[Example]:
    """Imitate the dialogue that `graphs/plan_diffuser` makes of one step and the person's words about changing it."""
    mentions = MentionGenerator(load_phrasebook(), rng)
    block_color, bowl_color = rng.sample(list(COLORS), 2)
    product = draw_product_name(rng)
    names_and_types = {
        "it": rng.choice([(f"{block_color} block", "block"), (product, product)]),
        "there": (f"{bowl_color} bowl", "bowl"),
    }
    step_objects: dict[str, str] = {}
    step_slots: dict[str, Phrase] = {}
    for slot, (name, type_) in names_and_types.items():
        count = rng.randint(1, 3)
        step_objects |= dict.fromkeys(make_ids(name, count), type_)
        numbered = f"{name} {rng.randint(1, count)}"
        step_slots[slot] = Phrase(numbered, numbered if count > 1 else name)
        noun = Phrase(rng.choice([name, name.split()[-1]]), name)
        step_slots[f"{slot}_name"] = step_slots[f"{slot}_word"] = noun

    book = load_phrasebook()
    book = replace(book, phrases=book.phrases | {"edit": parse_phrase_section(load_step_wording().edit)})
    edit = TemplateFiller(book, rng, lambda slot: step_slots.get(slot) or mentions.mention(slot)).draw_phrase("edit")
    other_objects = mentions.inventory.finalize()
    other_names_and_types = {*map(name_of, other_objects), *other_objects.values()}
    if any(name in other_names_and_types for name, _ in names_and_types.values()):
        return []

    shuffled = sorted((step_objects | other_objects).items(), key=lambda _: rng.random())
    grammar = Grammar("step", dict(shuffled))
    moved, container = step_slots["it"], step_slots["there"]
    step = parse_spoken_reply(f"put {moved.meaning} in {container.meaning}", grammar)
    parse_spoken_reply(edit.meaning, grammar)  # Only to check that the grammar allows it.
    dialogue = [
        turn(Source.USER, f"put {moved.words} in {container.words}"),
        make_planner_turn(step),
        turn(Source.USER, edit.words),
    ]
    relations = draw_unrelated_relations(grammar, rng, excluded=step_objects)
    return [Example(compact.step_prompt(grammar, relations, dialogue), edit.meaning)]
