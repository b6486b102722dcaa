"""Puts findings into sentences. The analyzer is trained on these words, so a change here needs retraining.

A finding is a statement of the plan language in which objects have names in place of ids and classes:

    the("red can")        the only object of that name
    every("can", 3)       all the objects of that name, and their number
    certain("can")        one of several that share a name, for which the plan gives no reason; or with a number, some
"""

import re
from collections.abc import Mapping, Sequence

from premotor.language.terms import Plan, Term
from premotor.language.wording import join_words, ordinal
from premotor.tools.account.merging import merge_findings
from premotor.tools.account.record import Account, Role, mark

# In a template, a letter after an argument's index says how to word it: as objects that are (m)oved, a (t)arget, a
# (l)andmark or (k)ept; as the (n)oun that is being qualified; as a (p)lace, a (c)ondition or a (g)oal.
# Of a construct's templates, the one that uses as many arguments as it has is taken.
_GOALS = {
    "swap": ("{0m} and {1m} swap places",),
    "group": ("{0m} is sorted by {1}",),
    "keep": ("{0k} stays untouched",),
    "undo": ("the last move is undone", "{0m} goes back where it was"),
    "each": ("1 of {0m} ends {1p}, for each", "{2} of {0m} end {1p}, for each"),
    "distribute": ("{0m} is shared out evenly {1p}",),
    "align": ("{0m} is squared up with the table", "{0m} ends parallel to {1t}"),
    "stand": ("{0m} ends standing upright",),
    "lay": ("{0m} ends lying down",),
    "if": ("if {0c}, {1g}", "if {0c}, {1g}; otherwise {2g}"),
    "nothing": ("nothing moves",),
    "then": ("{0g}",),
    "tidy": ("everything is tidied away where it belongs", "{0m} is tidied away where it belongs"),
}
_PLACES = {
    "left_of": ("left of {0t}", "{1} left of {0t}"),
    "right_of": ("right of {0t}", "{1} right of {0t}"),
    "in_front_of": ("in front of {0t}", "{1} in front of {0t}"),
    "behind": ("behind {0t}", "{1} behind {0t}"),
    "near": ("next to {0t}",),
    "away_from": ("far away from {0t}",),
    "between": ("between {0t} and {1t}",),
    "on": ("on {0t}",),
    "under": ("under {0t}",),
    "in": ("in {0t}",),
    "in_matching": ("in the {0n} of matching color",),
    "spot_of": ("in the place where {0t} was",),
    "at": ("at {0}, {1}",),
    "toward": ("a bit closer toward {0t}", "{1} closer toward {0t}"),
    "further_from": ("a bit further away from {0t}", "{1} further away from {0t}"),
    "side": ("on the {0} side",),
    "quadrant": ("in the {0} {1} quadrant",),
    "other_side": ("on the other side",),
    "center": ("in the middle center",),
    "table": ("out on the table",),
    "previous": ("back where it was",),
    "original": ("back where it started",),
    "edge": ("at an edge", "at the {0} edge"),
    "area": ("in the area from {0}, {1} to {2}, {3}",),
    "region": ("in the {0}",),
    "corner": ("in a corner", "in the {0} {1} corner"),
    "corner_of": ("in a corner of {0t}", "in the {1} {2} corner of {0t}"),
    "edge_of": ("at an edge of {0t}", "at the {1} edge of {0t}"),
    "middle_of": ("in the middle center of {0t}",),
    "across": ("across {0t} and {1t}",),
    "apart": ("spread apart",),
    "compartment": ("in a compartment of {0t}", "in compartment {1} of {0t}"),
    "out_of": ("out of {0l}",),
    "upright": ("standing upright",),
    "lying": ("lying down",),
    "heading": ("pointing at {0} degrees",),
    "along": ("squared up with the table", "parallel to the {0} edge"),
    "parallel": ("parallel to {0t}",),
}
_CONDITIONS = {
    "holds": ("{0l} is {1p}",),
    "exists": ("there is {0l}",),
    "empty": ("{0l} is empty",),
    "among": ("{0l} is among {1l}",),
    "more": ("{0l} is more than {1l}",),
    "as_many": ("{0l} is as many as {1l}",),
    "exceeds": ("{0l} has more {2} than {1l}",),
}
_FILTERS = {
    "that": ("{0n} that was {1p}",),
    "except": ("{0n} except {1k}",),
    "color": ("{0} {1n}",),
    "both": ("{0n} that was also {1l}",),
    "rest": ("other remaining {0n}",),
    "next_to": ("{0n} that was next to {1l}",),
    "flanked": ("{0n} that was between {1l}",),
    "surrounded": ("{0n} that was surrounded by {1l}",),
    "alone": ("{0n} that was alone", "{0n} that was away from {1l}"),
    "holding": ("{0n} that held {1l}",),
    "vacant": ("empty {0n}",),
    "in_row": ("{0n} in the row", "{0n} in the row with {1l}"),
    "in_cluster": ("{0n} in the group", "{0n} in the group with {1l}"),
    "in_tower": ("{0n} in the tower stack", "{0n} in the tower stack with {1l}"),
    "moved": ("{0n} that was just moved",),
    "formerly": ("{0n} earlier",),
}
_RANKS = {
    "nearest": ("nearest {0n}", "{0n} nearest to {1l}"),
    "farthest": ("farthest {0n}", "{0n} farthest from {1l}"),
    "nearest_to": ("{0n} that was most nearly {1p}",),
    "farthest_from": ("{0n} that was farthest from being {1p}",),
    "frontmost": ("front {0n}",),
    "rearmost": ("back {0n}",),
    "leftmost": ("left {0n}",),
    "rightmost": ("right {0n}",),
    "topmost": ("top {0n}",),
    "bottommost": ("bottom {0n}",),
    **{
        rank: (f"{rank} {{0n}}",)
        for rank in ("largest", "smallest", "tallest", "shortest", "heaviest", "lightest", "middle")
    },
}
_DIRECTIONS = {
    "left": "left (+y)",
    "right": "right (-y)",
    "forward": "forward, away (+x)",
    "back": "back, closer (-x)",
}
_SHAPES = {
    "stack": ("stack", "from the bottom up"),
    "line": ("row", "from left to right"),
    "row": ("row", "from left to right"),
    "column": ("column", "from near to far"),
    "pyramid": ("pyramid", "from the bottom up"),
}
"""The name of each shape that has an order, and the way in which that order runs."""
_ROLES = {"m": Role.MOVED, "t": Role.TARGET, "l": Role.LANDMARK, "k": Role.KEPT}
_FIELD = re.compile(r"\{(\d)([a-z]?)\}")
_HAS_COORDINATES = ("at", "area")


def word_findings(findings: Plan, table: Sequence[str], remarks: Sequence[str] = ()) -> Account:
    """Write the account of some findings.

    Args:
        findings: What was done.
        table: The names of all the objects.
        remarks: Sentences to add as they are.
    """
    writer = _Writer()
    sentences = [writer.goal(finding) for finding in merge_findings(findings)]
    amounts = [
        arg.name
        for finding in findings
        for term in finding.walk()
        for arg in term.args
        if arg.is_number and (" " in arg.name or term.name in _HAS_COORDINATES)
    ]
    return Account(
        sentences=sentences, remarks=list(remarks), amounts=amounts, table=list(table), is_familiar=writer.is_familiar
    )


def pluralize(name: str) -> str:
    """Put a name in the plural. What follows it in brackets stays as it is."""
    head, bracket, rest = name.partition(" (")
    if re.search(r"[^aeiou]y$", head):
        head = f"{head[:-1]}ies"
    elif head.endswith(("ss", "x", "ch", "sh")):
        head += "es"
    elif not head.endswith("s"):
        head += "s"
    return head + bracket + rest


class _Writer:
    """Words terms, and notes whether it has met a construct for which it has no words."""

    def __init__(self) -> None:
        self.is_familiar = True

    def goal(self, term: Term) -> str:
        match term:
            case Term("put" | "push", (subject, Term("offset") as place)):
                return f"{self._objects(subject, Role.MOVED)} {self._place(place, Role.TARGET)}"
            case Term("put" | "push", (subject, place)):
                return f"{self._objects(subject, Role.MOVED)} ends {self._place(place, Role.TARGET)}"
            case Term("turn", (subject, angle)):
                sense = "clockwise, right" if angle.value < 0 else "anticlockwise, left"
                return f"{self._objects(subject, Role.MOVED)} turns {abs(angle.value):g} degrees {sense}"
            case Term("arrange", (subject, shape)):
                return self._shape(shape.name, subject, ())
            case Term("row" | "column" | "pyramid", (subject, *details)):
                return self._shape(term.name, subject, details)
            case Term("grid", (subject, rows, columns, *details)):
                return self._shape(f"{rows} by {columns} grid", subject, details)
            case Term("align", (subject, Term("edge", edge))):
                return self.goal(Term("put", (subject, Term("along", edge))))
            case Term("do", goals):
                return " and ".join(map(self.goal, merge_findings(goals)))
        return self._fill(_GOALS, term, Role.MOVED)

    def _shape(self, shape: str, subject: Term, details: Sequence[Term]) -> str:
        name, order = _SHAPES.get(shape, (shape, ""))
        if subject.name == "and" and order:
            roles = [Role.FIRST, *[Role.MOVED] * (len(subject.args) - 2), Role.LAST]
            text = f"a {name} is made {order}: {', '.join(map(self._objects, subject.args, roles))}"
        elif subject.name == "by_size" and order:
            sizes = "smallest to largest" if len(subject.args) > 1 else "largest to smallest"
            text = f"a {name} is made of {self._objects(subject.args[0], Role.MOVED)}, {sizes} {order}"
        else:
            text = f"a {name} is made of {self._objects(subject, Role.MOVED)}"
        for detail in details:
            if detail.name == "pitch":
                text += f", with centers {detail.args[0]} apart"
            else:
                text += f", {detail} apart" if detail.is_number else f", {self._place(detail, Role.TARGET)}"
        return text

    def _place(self, term: Term, role: Role) -> str:
        if term.name == "offset":
            return f"moves {term.args[1] if len(term.args) > 1 else 'a bit'} {_DIRECTIONS[term.args[0].name]}"
        return self._fill(_PLACES, term, role)

    def _objects(self, term: Term, role: Role) -> str:
        """Word a selector with its article."""
        match term:
            case Term("all"):
                return "everything"
            case Term("the" | "named", (group,)):
                return f"the {self._noun(group, role)}"
            case Term("certain", (group,)):
                return f"a certain {self._noun(group, role)}"
            case Term("certain", (group, count)):
                return f"{count} certain {self._noun(group, role, plural=True)}"
            case Term("every", (group, count)):
                return f"all {count} {self._noun(group, role, plural=True)}"
            case Term("any", (group,)):
                return f"any one {self._noun(group, role)}"
            case Term("any", (group, count)):
                return f"any {count} {self._noun(group, role, plural=True)}"
            case Term("half_of", (group,)):
                return f"half of the {self._noun(group, role, plural=True)}"
            case Term("and", members):
                return join_words([self._objects(member, role) for member in members])
            case Term("by_size", (group, *_)):
                return self._objects(group, role)
            case Term("reversed", (group,)):
                return f"{self._objects(group, role)} in reverse order"
            case Term("second" | "nth" | "first"):
                return f"the {self._noun(term, role)}"
        if term.is_number:
            return term.name
        return f"{'the' if term.name in _RANKS else 'every'} {self._noun(term, role)}"

    def _noun(self, term: Term, role: Role, plural: bool = False) -> str:
        """Word a selector without an article."""
        match term:
            case Term("all"):
                return "objects" if plural else "object"
            case Term("the" | "certain" | "every" | "named" | "by_size" | "reversed", (group, *_)):
                return self._noun(group, role, plural)
            case Term("and", members):
                return join_words([self._noun(member, role, plural) for member in members], "or")
            case Term("any" | "half_of"):
                return f"of {self._objects(term, role)}"
            case Term("second", (rank,)):
                return f"2nd {self._noun(rank, role)}"
            case Term("nth", (position, rank)):
                return f"{ordinal(int(position.value))} {self._noun(rank, role)}"
            case Term("first", (count, rank)):
                return f"{count} {self._noun(rank, role, plural=True)}"
        if term.is_text:
            return mark(pluralize(term.text) if plural else term.text, role)
        return self._fill(_FILTERS | _RANKS, term, role, plural)

    def _fill(self, templates: Mapping[str, Sequence[str]], term: Term, role: Role, plural: bool = False) -> str:
        """Fill in a construct's template. `role` is that of the objects which the term selects or refers to."""

        def word(field: re.Match[str]) -> str:
            arg, letter = term.args[int(field[1])], field[2]
            if letter == "n":
                return self._noun(arg, role, plural)
            if letter == "p":  # The place of a goal is where objects go. Any other place tells which are meant.
                return self._place(arg, Role.TARGET if templates is _GOALS else Role.LANDMARK)
            if letter == "c":
                return self._fill(_CONDITIONS, arg, Role.LANDMARK)
            if letter == "g":
                return self.goal(arg)
            if letter == "t" and role == Role.LANDMARK:
                return self._objects(arg, role)
            return self._objects(arg, _ROLES[letter]) if letter else arg.text

        for template in templates.get(term.name, ()):
            if len(_FIELD.findall(template)) == len(term.args):
                return _FIELD.sub(word, template)
        self.is_familiar = False
        names = (inner.text for inner in term.walk() if inner.name not in ("the", "every", "certain"))
        return " ".join(names)
