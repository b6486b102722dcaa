"""Selectors that combine, filter and sort sets of objects."""

import math
from collections.abc import Sequence

from premotor.core.scene import SceneObject
from premotor.language.forms import Syntax
from premotor.language.selectors.base import Resolver, Selector, selector_of
from premotor.language.terms import Term
from premotor.language.wording import describe, describe_noun, join_words

LONGEST_SPOKEN_LIST = 6
"""The most items that a spoken `and` may have. A written one may have any number."""


class And(Selector):
    """All that any of the selectors names, in that order."""

    name = "and"
    sort = "LIST"
    syntax = tuple(
        Syntax(f"and({', '.join(['ITEM'] * count)})", " and ".join(["{}"] * count))
        for count in range(2, LONGEST_SPOKEN_LIST + 1)
    )
    order = 5
    usage = ("and(A, B, ...)",)
    is_ordered = True

    def describe(self) -> str:
        """List the items."""
        return join_words(list(map(describe, self.args)))

    def noun(self) -> str:
        """Give the words that follow a rank, as in "the tallest of A and B"."""
        return f"of {self.describe()}"

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return each object once. Every item must name at least one, and a second `any` chooses another."""
        chosen: dict[str, SceneObject] = {}
        for item in self.args:
            chosen |= {obj.id: obj for obj in resolver.select_some(item, taken | set(chosen))}
        return list(chosen.values())


class Except(Selector):
    """The first objects without the second. The solver never touches what is left out."""

    name = "except"
    sort = "SET"
    syntax = (Syntax("except(GROUP, LIST)", "all {} except {}"),)
    order = 6
    usage = ("except(OBJECTS, OBJECTS)",)
    phrases = ("{} except {}",)
    needs_echo = True

    def noun(self) -> str:
        """Name one such object."""
        return f"{describe_noun(self.args[0])} other than {describe(self.args[1])}"

    def excluded(self, resolver: Resolver) -> list[SceneObject]:
        """Return the objects that it leaves out."""
        return resolver.select(self.args[1])

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the objects that are not left out."""
        objects, excluded = resolver.select(self.args[0], taken), self.excluded(resolver)
        return [obj for obj in objects if obj not in excluded]


class Both(Selector):
    """The objects that both selectors name, for two conditions at once."""

    name = "both"
    sort = "GROUP"
    syntax = (Syntax("both(SET, SET)"),)
    order = 16
    usage = ("both(OBJECTS, OBJECTS)",)
    hint = "two conditions at once"
    needs_echo = True

    def describe(self) -> str:
        """Name all such objects."""
        return f"every {self.noun()}"

    def noun(self) -> str:
        """Name one such object."""
        first, second = map(describe_noun, self.args)
        article = "" if second.startswith("one of ") else "one of " if second.startswith("of ") else "some "
        return f"{first} that is also {article}{second.removeprefix('of ')}"

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the first objects that are among the second."""
        second = resolver.select(self.args[1], taken)
        return [obj for obj in resolver.select(self.args[0], taken) if obj in second]

    def most_likely(self, objects: list[SceneObject], resolver: Resolver) -> list[SceneObject]:
        """Let each selector in turn narrow the choice."""
        for selector in map(selector_of, self.args):
            objects = selector.most_likely(objects, resolver) if len(objects) > 1 else objects
        return objects


class That(Selector):
    """Those of the objects that are now at a place."""

    name = "that"
    sort = "GROUP"
    syntax = (Syntax("that(NOUN, PLACE)", "{} that is {}"),)
    order = 7
    usage = ("that(OBJECTS, PLACE)",)
    phrases = ("{} {}",)
    is_filter = True
    is_choice = True
    needs_echo = True

    def noun(self) -> str:
        """Name one such object, as in "block on the left side"."""
        return f"{describe_noun(self.args[0])} {describe(self.args[1])}"

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the objects at the place."""
        objects = resolver.select(self.args[0], taken)
        return resolver.ground(self.args[1]).filter(objects, resolver.scene)

    def select_loosely(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the objects that are roughly at the place."""
        return resolver.ground(self.args[1]).filter_loosely(resolver.select(self.args[0], taken), resolver.scene)

    def most_likely(self, objects: list[SceneObject], resolver: Resolver) -> list[SceneObject]:
        """Return the objects that fit the place best."""
        return resolver.ground(self.args[1]).most_likely(objects, resolver.scene)


class BySize(Selector):
    """The objects in order of volume: the largest first, or with `rising` the smallest first."""

    name = "by_size"
    sort = "SET"
    syntax = (Syntax("by_size(SET)", "largest first {}"), Syntax("by_size(SET, rising)", "smallest first {}"))
    order = 8
    usage = ("by_size(OBJECTS)", "by_size(OBJECTS, rising)")
    hint = "largest first; smallest first"
    is_ordered = True

    @property
    def is_rising(self) -> bool:
        """Whether the smallest comes first."""
        return len(self.args) > 1

    def describe(self) -> str:
        """Name the objects and their order."""
        return f"{describe(self.args[0])}, {'smallest' if self.is_rising else 'largest'} first,"

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the objects, sorted by the volume of their bounding boxes."""
        objects = resolver.select(self.args[0], taken)
        return sorted(objects, key=lambda obj: math.prod(obj.size), reverse=not self.is_rising)


class Reversed(Selector):
    """The objects in the opposite order, as for a stack that is listed from the top down."""

    name = "reversed"
    sort = "SET"
    syntax = (Syntax("reversed(SET)"),)
    order = 20
    usage = ("reversed(OBJECTS)",)
    phrases = ("{}, in reverse order,",)
    is_ordered = True

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the objects, the last one first."""
        return resolver.select(self.args[0], taken)[::-1]


def select_by_id(objects: Sequence[SceneObject]) -> Term:
    """Build the selector that names one or more objects by their ids."""
    ids = tuple(Term(obj.id) for obj in objects)
    return ids[0] if len(ids) == 1 else And(ids).term
