"""What every selector offers, and the resolver that finds a selector's objects in a scene."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from premotor.core.faults import Fault, FaultKind
from premotor.core.scene import Scene, SceneObject
from premotor.language.constructs import Construct, construct_of, constructs_in, expect
from premotor.language.forms import Syntax
from premotor.language.grammar import grammar_of
from premotor.language.history import NO_HISTORY, History
from premotor.language.places import Place, place_of
from premotor.language.spoken import speak_as
from premotor.language.terms import Term
from premotor.language.wording import describe, join_words


class Selector(Construct, ABC):
    """Names some of the objects on the table.

    A new selector declares its sort, syntax and wording (see `Construct`), and implements `select`.

    Attributes:
        is_filter: Whether it keeps the objects that have some property, and so can name what is missing.
        is_choice: Whether its result may change once objects move, so that the thread's history holds ids instead.
        is_ordered: Whether the order of its objects is meant.
        uses_history: Whether it compares with an earlier table.
        needs_echo: Whether an answer about it says how the question was read, so that a misreading shows.
    """

    sort = "ONE"
    is_filter: ClassVar[bool] = False
    is_choice: ClassVar[bool] = False
    is_ordered: ClassVar[bool] = False
    uses_history: ClassVar[bool] = False
    needs_echo: ClassVar[bool] = False

    @abstractmethod
    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the objects that it names, which may be none.

        Args:
            resolver: Holds the scene, and resolves the selectors among the arguments.
            taken: The ids that `any` avoids while it can, because the plan has another use for them.

        Raises:
            Fault: If it means one object and several fit.
        """

    def select_loosely(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """If it names no object, return those that a person who says "the" may still mean."""
        return []

    def alternatives(self) -> Term:
        """Return a selector for all the objects that would do. It differs from this one only if it leaves a choice."""
        return self.term

    def most_likely(self, objects: list[SceneObject], resolver: Resolver) -> list[SceneObject]:
        """Of two or more objects that it names, return those that a person who says "the" may mean."""
        return objects


class ObjectId(Selector):
    """An id. Ids are numbered from left to right at first sight, and then follow their objects. An object whose name
    was guessed takes [the name that the person uses](perception.md#names).

    It is the one construct whose term has a name of its own, which is held as the only argument.
    """

    name = "ID"
    syntax = (Syntax("ID", "{}"),)
    order = 0
    usage = ("apple_1", "red_block_2")
    phrases = ("{}",)

    @property
    def term(self) -> Term:
        """The id."""
        return self.args[0]

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the object with that id, or raise `Fault` if it has been lost since the plan was written."""
        if (id_ := self.term.name) not in resolver.scene:
            raise Fault(f"{id_} is no longer in view", FaultKind.LAYOUT, objects=[id_], suggestion="Decline.")
        return [resolver.scene[self.term.name]]


def selector_of(term: Term) -> Selector:
    """Return the selector that a term stands for."""
    if not term.args and construct_of(term) is None:
        return ObjectId((term,))
    return expect(Selector, term)


class SeveralFit(Fault):
    """One object is meant, and several fit. `objects` has their ids, and `group` is the selector that names them."""

    def __init__(self, group: Term, ids: list[str], brief: str) -> None:
        description = f"{join_words(ids)} all fit, and only one is meant"
        super().__init__(description, FaultKind.LAYOUT, brief, objects=ids, suggestion="Ask which.")
        self.group = group


class NothingFits(Fault):
    """The selector `term` must name an object, and names none."""

    def __init__(self, term: Term, brief: str) -> None:
        description = f"nothing on the table fits {describe(term)}"
        super().__init__(description, FaultKind.LAYOUT, brief, suggestion="Look again, or decline.")
        self.term = term


@dataclass(frozen=True)
class Resolver:
    """Resolves selectors and places against a scene. See `Selector.select` for `taken`.

    Attributes:
        scene: The table as it is.
        history: The thread's earlier tables, with which some places compare.
    """

    scene: Scene
    history: History = NO_HISTORY

    def as_of(self, table: Scene) -> Resolver:
        """Return the resolver for one of the history's tables."""
        return Resolver(table, self.history.before(table))

    def select(self, term: Term, taken: frozenset[str] = frozenset()) -> list[SceneObject]:
        """Return the objects that a selector names, which may be none."""
        return selector_of(term).select(self, taken)

    def select_some(self, term: Term, taken: frozenset[str] = frozenset()) -> list[SceneObject]:
        """Return the objects that a selector names, or raise `Fault` if there are none."""
        if objects := self.select(term, taken):
            return objects
        raise self.nothing_fits(term)

    def select_one(self, term: Term, taken: frozenset[str] = frozenset()) -> SceneObject:
        """Return the object that a selector names, or raise `Fault` if there are none or several."""
        return self.at_most_one(self.select_some(term, taken), term)[0]

    def select_alternatives(self, term: Term) -> list[SceneObject]:
        """Return all the objects that would do, so that `any` leaves the choice open."""
        return self.select_some(selector_of(term).alternatives())

    def ground(self, place: Term, taken: frozenset[str] = frozenset()) -> Place:
        """Return the place that a term stands for, tied to the scene and the history."""
        return place_of(place).ground(self, taken)

    def at_most_one(self, objects: list[SceneObject], group: Term) -> list[SceneObject]:
        """Return the objects, which were chosen from `group`, or raise `Fault` if there are several."""
        if len(objects) < 2:
            return objects
        raise SeveralFit(group, [obj.id for obj in objects], f"several {self._speak(group)}")

    def nothing_fits(self, term: Term) -> Fault:
        """Build the fault for a selector that names no object."""
        filters = (selector.term for selector in constructs_in(term, Selector) if selector.is_filter)
        return NothingFits(term, f"no {self._speak(next(filters, term))}")

    def _speak(self, group: Term) -> str:
        """Put a group in the spoken form, which an adapter of format 1 reads, and in which "thing" is any object."""
        return speak_as(group, "GROUP", grammar_of(self.scene)) or "thing"
