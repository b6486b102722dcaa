"""Terms, the syntax trees of the plan language, and their written form."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from premotor.errors import ReplyError

UNITS = {"mm": 0.001, "cm": 0.01, "m": 1.0, "in": 0.0254}
MAX_DEPTH = 12

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
      | (?P<number>[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))(?:[ ]*(?P<unit>mm|cm|m|inch(?:es)?|in)\b)?
      | (?P<word>[^\W\d]\w*)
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
        return self.name[0] in "-+.0123456789"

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


def _term(tokens: list[re.Match[str]], depth: int) -> Term:
    if not tokens:
        raise ReplyError("the reply stops in the middle of a call")
    if depth > MAX_DEPTH:
        raise ReplyError(f"calls are nested more than {MAX_DEPTH} deep")
    token = tokens.pop()
    if token["text"]:
        return quote(re.sub(r"\\(.)", r"\1", token["text"][1:-1]))
    if token["number"]:
        return Term(f"{token['number']} {(token['unit'] or '').lower()[:2]}".strip())
    if token["mark"]:
        raise ReplyError(f'unexpected "{token["mark"]}"')
    args: list[Term] = []
    if _take(tokens, "("):
        while not _take(tokens, ")"):
            if args and tokens and not _take(tokens, ","):
                raise ReplyError(f'expected "," or ")" after {args[-1]}')
            args.append(_term(tokens, depth + 1))
    return Term(token["word"].lower(), tuple(args))
