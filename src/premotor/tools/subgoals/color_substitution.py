"""Stands a near colour in for one that the request names and the table lacks."""

from premotor.core.scene import Scene
from premotor.language.selectors import select
from premotor.language.terms import Plan, Term
from premotor.language.wording import noun

_NEIGHBOURS = (
    ("red", "pink"),
    ("red", "orange"),
    ("orange", "yellow"),
    ("white", "gray"),
    ("blue", "cyan"),
    ("cyan", "green"),
    ("pink", "purple"),
)
"""Pairs that people give the same name in poor light. The earlier pair wins."""


def substitute(plan: Plan, scene: Scene) -> tuple[Plan, list[str]]:
    """The plan, and a sentence for each colour that it now has in another's place."""
    notes: dict[str, None] = {}
    asked = {term for statement in plan for term in statement.walk()}

    def mend(term: Term) -> Term:
        if term.name == "except":  # To leave out what is not there takes no stand-in.
            return Term("except", (mend(term.args[0]), term.args[1]))
        if term.name == "color" and term.args and not select(term, scene):
            color = term.args[0].name
            for near in (b if a == color else a for a, b in _NEIGHBOURS if color in (a, b)):
                if (other := Term("color", (Term(near), *term.args[1:]))) not in asked and select(other, scene):
                    notes[f"I see no {noun(term)}, so the plan uses the nearest colour, {near}."] = None
                    return other
        return Term(term.name, tuple(map(mend, term.args)))

    return tuple(map(mend, plan)), list(notes)
