"""Decodes for an adapter of format 1, which reads the table's names and writes one plan in the spoken form."""

from premotor.language.grammar import Grammar, sort_of
from premotor.language.spoken import PrefixParser
from premotor.language.terms import Plan, Term, read
from premotor.llm.decoding import ConstrainedDecoder, Decoded

_MAJORITY_PROBABILITY = 0.5
"""Above this probability no other reply can be likelier, so there is no need for a beam search."""

# A reply less likely than the threshold for its kind is a guess, or was forced by the grammar. A question replaces it.
_MIN_MOTION_PROBABILITY = 0.45
_MIN_STEP_PROBABILITY = 0.2
_MIN_SPEECH_PROBABILITY = 0.05
_MIN_CHOICE_PROBABILITY = 0.85
"""To move "any can", or to ask where it should go, takes the choice of can from the person. Below this, ask which."""


def decode_plan(decoder: ConstrainedDecoder, prompt: str, grammar: Grammar) -> tuple[Plan, Decoded]:
    """Return the likeliest plan that the grammar allows, or a question if it is doubtful; and the search's result."""
    parser = PrefixParser(grammar)
    decoded = decoder.decode(prompt, parser, _MAJORITY_PROBABILITY)
    text, probability = next(iter(decoded.replies.items()), ("", 0.0))
    plan = parser.plan(text)
    if not plan or probability < _min_probability(plan, grammar):
        return read("ask(what)"), decoded
    if grammar.start == "goals" and probability < _MIN_CHOICE_PROBABILITY:
        group = _find_open_choice(plan, grammar)
        if group is not None:
            return (Term("ask", (Term("which"), group)),), decoded
    return plan, decoded


def _min_probability(plan: Plan, grammar: Grammar) -> float:
    if sort_of(plan[0]) not in ("GOAL", "PRIMITIVE"):
        return _MIN_SPEECH_PROBABILITY
    return _MIN_STEP_PROBABILITY if grammar.start == "step" else _MIN_MOTION_PROBABILITY


def _find_open_choice(plan: Plan, grammar: Grammar) -> Term | None:
    """Return the first group of several objects from which the plan takes "any" one, if there is such a group."""
    types = list(grammar.objects.values())
    for statement in plan:
        for term in statement.walk():
            match term:
                case Term("any", (Term("type", (word,)) as group,)) if types.count(word.text) > 1:
                    return group
                case Term("any", (Term("color", (color, Term("type", (word,)))) as group,)):
                    if grammar.names[f"{color.text} {word.text}"] > 1:
                        return group
    return None
