"""Terms, which are the syntax trees of the plan language, and their written form."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from premotor.core.errors import ReplyError
from premotor.core.names import MARKS, fold

UNITS = {"mm": 0.001, "cm": 0.01, "m": 1.0, "in": 0.0254}
"""The metres in each unit of length."""
MAX_DEPTH = 12
"""How deeply calls may be nested, which bounds the parser's recursion on a model's reply."""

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
    """A call such as `on(tray_1)`. Words, numbers (`5 cm`) and quoted text are terms without arguments.

    Attributes:
        name: The call's name, the word or the number. For quoted text it is one double quote and then the text.
        args: The call's arguments.
    """

    name: str
    args: tuple[Term, ...] = ()

    def __str__(self) -> str:
        if self.is_text:
            escaped = self.text.replace("\\", "\\\\").replace('"', '\\"')
            return f'"{escaped}"'
        return f"{self.name}({', '.join(map(str, self.args))})" if self.args else self.name

    @property
    def is_text(self) -> bool:
        """Whether it is quoted text."""
        return self.name.startswith('"')

    @property
    def is_number(self) -> bool:
        """Whether it is a number, with or without a unit."""
        return bool(_NUMBER.fullmatch(self.name))

    @property
    def text(self) -> str:
        """What stands between the quotes, or a word with spaces for its underscores."""
        return self.name[1:] if self.is_text else self.name.replace("_", " ")

    @property
    def value(self) -> float:
        """A number's value, which is in metres if it has a unit."""
        number, _, unit = self.name.partition(" ")
        return float(number) * UNITS.get(unit, 1.0)

    def walk(self) -> Iterator[Term]:
        """Yield the term and all the terms inside it, each before its arguments."""
        yield self
        for arg in self.args:
            yield from arg.walk()


Plan = tuple[Term, ...]
"""The statements of one reply."""


def quote(text: str) -> Term:
    """Build the term for a piece of quoted text."""
    return Term('"' + text)


def write(plan: Plan) -> str:
    """Return a plan's written form, which `read` parses."""
    return "; ".join(map(str, plan))


def read(source: str) -> Plan:
    """Parse calls that are separated by `;` or by line breaks. `validation.check_plan` checks their names.

    Raises:
        ReplyError: If the text is empty, or its brackets and separators are wrong.
    """
    tokens = list(_TOKEN.finditer(source))[::-1]  # A stack, with the next token on top.
    plan = []
    while tokens:
        if _consume(tokens, ";"):
            continue
        plan.append(_parse_term(tokens, 0))
        if tokens and tokens[-1]["mark"] != ";" and "\n" not in tokens[-1][0]:
            raise ReplyError(f'expected ";" after {plan[-1]}, not "{tokens[-1][0].strip()}"')
    if not plan:
        raise ReplyError("the reply is empty")
    return tuple(plan)


def _consume(tokens: list[re.Match[str]], mark: str) -> bool:
    """Take the next token if it is this punctuation mark, and tell whether it was."""
    found = bool(tokens) and tokens[-1]["mark"] == mark
    if found:
        tokens.pop()
    return found


def _parse_term(tokens: list[re.Match[str]], depth: int, is_type: bool = False) -> Term:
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
        unit = (token["unit"] or "").lower()[:2]  # "inch" and "inches" become "in".
        return Term(f"{token['number']} {unit}".strip())
    if token["mark"]:
        raise ReplyError(f'unexpected "{token["mark"]}"')
    name = fold(token["word"])
    args: list[Term] = []
    if _consume(tokens, "("):
        while not _consume(tokens, ")"):
            if args and tokens and not _consume(tokens, ","):
                raise ReplyError(f'expected "," or ")" after {args[-1]}')
            args.append(_parse_term(tokens, depth + 1, is_type=name == "type"))
    return Term(name, tuple(args))
