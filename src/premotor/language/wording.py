"""The plan language in plain words, for the person."""

import re
from collections.abc import Sequence

from premotor.language.grammar import RANKS
from premotor.language.terms import Plan, Term

_PHRASES = {
    "put": ["put {} {}"],
    "swap": ["swap {} and {}"],
    "arrange": ["arrange {} in a {}"],
    "group": ["group {} into quadrants by {}"],
    "keep": ["leave {} untouched"],
    "undo": ["undo the latest move that still stands"],
    "grasp": ["grasp {}"],
    "move": ["set it down at ({}, {})", "set it down at ({}, {}, {})", "set it down at ({}, {}, {}), turned by {}°"],
    "home": ["go home"],
    "all": ["everything"],
    "except": ["{} except {}"],
    "that": ["{} {}"],
    "left_of": ["left of {}", "{1} left of {0}"],
    "right_of": ["right of {}", "{1} right of {0}"],
    "in_front_of": ["in front of {}", "{1} in front of {0}"],
    "behind": ["behind {}", "{1} behind {0}"],
    "near": ["next to {}"],
    "away_from": ["away from {}"],
    "between": ["between {} and {}"],
    "on": ["on {}"],
    "under": ["under {}"],
    "spot_of": ["where {} was"],
    "at": ["at ({}, {})"],
    "side": ["on the {} side"],
    "quadrant": ["in the {} {} quadrant"],
    "other_side": ["on the other side"],
    "center": ["in the middle"],
    "table": ["on a free spot of the table"],
    "previous": ["back where it was"],
    "original": ["back where it was at first"],
    "toward": ["a little towards {}", "{1} towards {0}"],
    "further_from": ["a little further from {}", "{1} further from {0}"],
}
_WAYS = {"left": "to the left", "right": "to the right", "forward": "away from the base", "back": "towards the base"}


def listed(items: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def describe_plan(plan: Plan) -> str:
    return sentence("; ".join(map(describe, plan)))


def describe(term: Term) -> str:
    name, args = term.name, term.args
    if name in ("type", "kind", "color") and args:
        return f"every {noun(term)}"
    if name == "the":
        return f"the {noun(args[0])}"
    if name == "any":
        return f"any {args[1]} of {describe(args[0])}" if args[1:] else f"any {noun(args[0])}"
    if name == "second":
        return describe(args[0]).replace("the ", "the second ", 1)
    if name == "in_matching":
        return f"in the {noun(args[0])} of its own colour"
    if name in (*RANKS, "middle"):
        origin = f" {'to' if name == 'nearest' else 'from'} {describe(args[1])}" if args[1:] else ""
        return f"the {name} {noun(args[0])}{origin}"
    if name == "by_size":
        return f"{describe(args[0])}, {'smallest' if args[1:] else 'largest'} first,"
    if name == "and":
        return listed(list(map(describe, args)))
    if name == "offset" and args:
        return f"{args[1] if args[1:] else 'a little'} {_WAYS[args[0].name]}"
    if name == "put" and args[1].name == "offset":
        return f"move {describe(args[0])} {'by ' * bool(args[1].args[1:])}{describe(args[1])}"
    if name == "in" and args:
        return f"in {listed(list(map(describe, args)), 'or')}"
    for phrase in _PHRASES.get(name, []):
        if len(re.findall("{", phrase)) == len(args):
            return phrase.format(*map(describe, args))
    return term.text if not args else str(term)


def noun(group: Term) -> str:
    """A group as a singular noun with no article."""
    match group.name, group.args:
        case "all", _:
            return "object"
        case "type" | "kind", (word,):
            return word.text
        case "color", (color, *within):
            return f"{color.text} {noun(within[0]) if within else 'object'}"
        case "that", (within, place):
            return f"{noun(within)} {describe(place)}"
        case "and", _:
            return f"of {describe(group)}"
        case "except", (within, left_out):
            return f"{noun(within)} other than {describe(left_out)}"
    return f"one of {describe(group)}"
