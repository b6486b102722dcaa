"""Terms, the syntax trees of the plan language, and their written form."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from premotor.core.errors import ReplyError
from premotor.core.names import MARKS, fold

UNITS = {"mm": 0.001, "cm": 0.01, "m": 1.0, "in": 0.0254}
MAX_DEPTH = 12

_DECIMAL = r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
_NUMBER = re.compile(rf"{_DECIMAL}(?:e[-+][0-9]+)?(?: (?:{'|'.join(UNITS)}))?")
"""The name of a term that is a number."""

# Digits that run on into a word are part of it: `10mm` is a length, and `10mm_bolt_1` and `7up` are words.
_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
      | (?P<number>{_DECIMAL})(?:[ ]*(?P<unit>mm|cm|m|inch(?:es)?|in))?(?![\w{MARKS}])
      | (?P<word>\w[\w{MARKS}]*)
      | (?P<mark>\S)
    )""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Term:
    """A call such as `on(tray_1)`. Words, numbers (`5 cm`) and quoted text are terms without arguments."""

    name: str
    args: tuple[Term, ...] = ()

    def __str__(self) -> str:
        if self.is_text:
            return '"' + self.text.replace("\\", "\\\\").replace('"', '\\"') + '"'
        return f"{self.name}({', '.join(map(str, self.args))})" if self.args else self.name

    @property
    def is_text(self) -> bool:
        return self.name.startswith('"')

    @property
    def is_number(self) -> bool:
        return bool(_NUMBER.fullmatch(self.name))

    @property
    def text(self) -> str:
        """What stands between the quotes, or a word with spaces for its underscores."""
        return self.name[1:] if self.is_text else self.name.replace("_", " ")

    @property
    def value(self) -> float:
        """A number's value; in metres if it has a unit."""
        number, _, unit = self.name.partition(" ")
        return float(number) * UNITS.get(unit, 1.0)

    def walk(self) -> Iterator[Term]:
        yield self
        for arg in self.args:
            yield from arg.walk()


Plan = tuple[Term, ...]


def quote(text: str) -> Term:
    return Term('"' + text)


def write(plan: Plan) -> str:
    return "; ".join(map(str, plan))


def read(source: str) -> Plan:
    """Parse calls separated by `;` or by line breaks. Checks syntax alone."""
    tokens = list(_TOKEN.finditer(source))[::-1]
    plan = []
    while tokens:
        if _take(tokens, ";"):
            continue
        plan.append(_term(tokens, 0))
        if tokens and tokens[-1]["mark"] != ";" and "\n" not in tokens[-1][0]:
            raise ReplyError(f'expected ";" after {plan[-1]}, not "{tokens[-1][0].strip()}"')
    if not plan:
        raise ReplyError("the reply is empty")
    return tuple(plan)


def _take(tokens: list[re.Match[str]], mark: str) -> bool:
    found = bool(tokens) and tokens[-1]["mark"] == mark
    if found:
        tokens.pop()
    return found


def _term(tokens: list[re.Match[str]], depth: int, is_type: bool = False) -> Term:
    """Parse one term. `is_type` says that it is the argument of `type`, where even `10mm` is a word."""
    if not tokens:
        raise ReplyError("the reply stops in the middle of a call")
    if depth > MAX_DEPTH:
        raise ReplyError(f"calls are nested more than {MAX_DEPTH} deep")
    token = tokens.pop()
    if token["text"]:
        return quote(re.sub(r"\\(.)", r"\1", token["text"][1:-1]))
    if token["number"] and is_type:
        return Term("_".join(token[0].lower().split()))
    if token["number"]:
        return Term(f"{token['number']} {(token['unit'] or '').lower()[:2]}".strip())
    if token["mark"]:
        raise ReplyError(f'unexpected "{token["mark"]}"')
    name = fold(token["word"])
    args: list[Term] = []
    if _take(tokens, "("):
        while not _take(tokens, ")"):
            if args and tokens and not _take(tokens, ","):
                raise ReplyError(f'expected "," or ")" after {args[-1]}')
            args.append(_term(tokens, depth + 1, is_type=name == "type"))
    return Term(name, tuple(args))
