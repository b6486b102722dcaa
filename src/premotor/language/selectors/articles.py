"""The selectors `the` and `any`."""

import math

from premotor.core.faults import Fault, FaultKind, Quantity
from premotor.core.footprints import covers
from premotor.core.scene import SceneObject
from premotor.language.forms import Syntax
from premotor.language.selectors.base import Resolver, Selector, selector_of
from premotor.language.terms import Term
from premotor.language.wording import describe, describe_noun


class The(Selector):
    """The only one. Of several, it is the one that is mainly of the named colour, that touches what it is on or under,
    or that is clearly the nearest to what it is beside. Otherwise the planner is told to ask."""

    name = "the"
    syntax = (Syntax("the(GROUP)", "{}"), Syntax("the(except(NOUN, LIST))", "{} other than {}"))
    order = 9
    usage = ("the(OBJECTS)",)
    hint = "the only one"
    is_choice = True

    def describe(self) -> str:
        """Name the object by its class."""
        return f"the {describe_noun(self.args[0])}"

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the one object that is meant, if there is any."""
        (group,) = self.args
        objects = resolver.select(group, taken) or selector_of(group).select_loosely(resolver, taken)
        if len(objects) > 1:
            objects = selector_of(group).most_likely(objects, resolver)
        return resolver.at_most_one(objects, group)


class AnyOf(Selector):
    """One of the objects, or that many, of the solver's choice: uncovered ones first, then fruit, then the nearest."""

    name = "any"
    syntax = (
        Syntax("any(NOUN)", "any {}"),
        Syntax("any(except(NOUN, LIST))", "any {} other than {}"),
        Syntax("any(NOUN, NUMBER)", "exactly {1} of {0}", sort="ITEM"),
    )
    order = 10
    usage = ("any(OBJECTS)", "any(OBJECTS, 2)")
    is_choice = True

    def describe(self) -> str:
        """Name the class, and the number if there is one."""
        if len(self.args) > 1:
            return f"any {self.args[1]} of {describe(self.args[0])}"
        return f"any {describe_noun(self.args[0])}"

    def alternatives(self) -> Term:
        """Return the selector for all the objects to choose from."""
        return self.args[0]

    def select(self, resolver: Resolver, taken: frozenset[str]) -> list[SceneObject]:
        """Return the objects that are easiest to take, or raise `Fault` if there are some but too few."""
        objects = resolver.select(self.args[0], taken)
        count = int(self.args[1].value) if len(self.args) > 1 else 1
        if objects and not 0 < count <= len(objects):
            raise Fault(
                f"the table has {len(objects)} of {describe(self.args[0])}, not {count}",
                FaultKind.LAYOUT,
                objects=[obj.id for obj in objects],
                quantity=Quantity("objects", len(objects), "", limit=count),
                suggestion="Decline, or ask.",
            )

        def effort(obj: SceneObject) -> tuple[bool, bool, bool, float]:
            is_covered = any(covers(other, obj) for other in resolver.scene.values())
            return obj.id in taken, is_covered, "fruit" not in obj.kinds, math.hypot(obj.x, obj.y)

        return sorted(objects, key=effort)[:count]
