"""Forms: the productions of the grammar, each with its written pattern and its spoken template.

In a written pattern an upper-case name is a sort, such as `ONE` or `LENGTH`, and stands for any term of that sort.
The spoken form is what adapters of format 1 write, so it must not change, and a new construct needs none.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from premotor.language.terms import Term, read


class Syntax(NamedTuple):
    """One way to write a construct, as its class declares it.

    Attributes:
        written: The pattern, such as "near(ONE)".
        spoken: The words of an adapter of format 1, with `{}` for each sort, such as "next to {}".
        sort: The sort of term that the form builds, if it is not the construct's own.
    """

    written: str
    spoken: str | None = None
    sort: str = ""


@dataclass(frozen=True)
class Form:
    """One way to build a term of some sort. In `pattern`, a sort's name is a hole."""

    pattern: Term
    spoken: str | None

    @classmethod
    def from_syntax(cls, syntax: Syntax) -> "Form":
        """Parse a declared form. The parser folds case, so the sorts' names are put back in upper case."""

        def restore_sorts(term: Term) -> Term:
            if not term.args and term.name.upper() in syntax.written:
                return Term(term.name.upper())
            return Term(term.name, tuple(map(restore_sorts, term.args)))

        return cls(restore_sorts(read(syntax.written)[0]), syntax.spoken)

    @cached_property
    def holes(self) -> tuple[str, ...]:
        """The sort of each hole, from left to right."""
        return tuple(term.name for term in self.pattern.walk() if term.name.isupper())

    def fill(self, values: tuple[Term, ...]) -> Term:
        """Build the term that has one of `values` in each hole."""
        remaining = iter(values)

        def build(term: Term) -> Term:
            if term.name.isupper():
                return next(remaining)
            return Term(term.name, tuple(map(build, term.args)))

        return build(self.pattern)

    def split(self, term: Term) -> list[Term] | None:
        """Return what `term` has in each hole, or None if it has another shape."""
        values: list[Term] = []

        def matches(pattern: Term, part: Term) -> bool:
            if pattern.name.isupper():
                values.append(part)
                return True
            same_call = pattern.name == part.name and len(pattern.args) == len(part.args)
            return same_call and all(map(matches, pattern.args, part.args))

        return values if matches(self.pattern, term) else None
