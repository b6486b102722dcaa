"""Substitutes a similar colour for one that the request names and the table lacks."""

from premotor.core.scene import Scene
from premotor.language.selectors import select
from premotor.language.terms import Plan, Term
from premotor.language.wording import describe_noun

_SIMILAR_COLORS = (
    ("red", "pink"),
    ("red", "orange"),
    ("orange", "yellow"),
    ("white", "gray"),
    ("blue", "cyan"),
    ("cyan", "green"),
    ("pink", "purple"),
)
"""Pairs that people give the same name in poor light. Earlier pairs are tried first."""


def substitute_colors(plan: Plan, scene: Scene) -> tuple[Plan, list[str]]:
    """Replace each `color` selector that matches nothing by one with a similar colour that matches something.

    A selector that the plan already uses is never a substitute.

    Returns:
        The new plan, and a sentence for the person about each substitution.
    """
    notes: list[str] = []
    used_terms = {term for statement in plan for term in statement.walk()}

    def substitute_in(term: Term) -> Term:
        if term.name == "except":  # Leaving out what is not there needs no substitute.
            included, excluded = term.args
            return Term("except", (substitute_in(included), excluded))
        if term.name == "color" and term.args and not select(term, scene):
            for color in _similar_colors(term.args[0].name):
                replacement = Term("color", (Term(color), *term.args[1:]))
                if replacement not in used_terms and select(replacement, scene):
                    notes.append(f"I see no {describe_noun(term)}, so the plan uses the nearest colour, {color}.")
                    return replacement
        return Term(term.name, tuple(map(substitute_in, term.args)))

    new_plan = tuple(map(substitute_in, plan))
    return new_plan, list(dict.fromkeys(notes))


def _similar_colors(color: str) -> list[str]:
    return [second if first == color else first for first, second in _SIMILAR_COLORS if color in (first, second)]
