"""Queries that are answered with a list, a number or a measurement."""

import math
from abc import abstractmethod

from premotor.core.footprints import gap
from premotor.core.scene import Scene, SceneObject
from premotor.language.forms import Syntax
from premotor.language.queries.base import Query, describe_position, locate_objects, name_objects
from premotor.language.selectors import Resolver
from premotor.language.wording import describe_id, join_words, to_sentence


class Count(Query):
    """How many objects fit, and which they are."""

    name = "count"
    syntax = (Syntax("say(count(SET))", "say count {}"),)
    order = 4
    usage = ("say(count(OBJECTS))",)

    def answer(self, resolver: Resolver) -> str:
        """Give the number, and locate each object."""
        objects = resolver.select(self.args[0])
        return to_sentence(f"{len(objects)}: {locate_objects(objects, resolver.scene)}" if objects else "0")


class ListObjects(Query):
    """Which objects fit."""

    name = "list"
    syntax = (Syntax("say(list(SET))", "say list {}"),)
    order = 5
    usage = ("say(list(OBJECTS))",)

    def answer(self, resolver: Resolver) -> str:
        """Locate each object."""
        return to_sentence(locate_objects(resolver.select(self.args[0]), resolver.scene) or "nothing")


class Attribute(Query):
    """A query that gives one fact about each object."""

    @abstractmethod
    def value(self, obj: SceneObject, scene: Scene) -> str:
        """Return the words that follow "it is"."""

    def answer(self, resolver: Resolver) -> str:
        """Give the fact about each object, in one sentence."""
        objects = resolver.select_some(self.args[0])
        return to_sentence("; ".join(f"{describe_id(obj.id)} is {self.value(obj, resolver.scene)}" for obj in objects))


class Where(Attribute):
    """Where each object is, and what it is on or in."""

    name = "where"
    syntax = (Syntax("say(where(SET))", "say where {}"),)
    order = 6
    usage = ("say(where(OBJECTS))",)

    def value(self, obj: SceneObject, scene: Scene) -> str:
        """Give the position."""
        return f"at {describe_position(obj, scene)}"


class ColorOf(Attribute):
    """The colours of each object."""

    name = "color_of"
    syntax = (Syntax("say(color_of(SET))", "say color {}"),)
    order = 7
    usage = ("say(color_of(OBJECTS))",)

    def value(self, obj: SceneObject, scene: Scene) -> str:
        """Give the colours, the main one first."""
        return join_words(obj.colors)


class SizeOf(Attribute):
    """The size of each object, in millimetres."""

    name = "size_of"
    syntax = (Syntax("say(size_of(SET))", "say size {}"),)
    order = 8
    usage = ("say(size_of(OBJECTS))",)

    def value(self, obj: SceneObject, scene: Scene) -> str:
        """Give the sides of the bounding box."""
        sides = " by ".join(f"{1000 * side:.0f}" for side in obj.size)
        return f"{sides} mm"


class Distance(Query):
    """How far apart A and B are, from centre to centre and as a gap."""

    name = "distance"
    syntax = (Syntax("say(distance(ONE, ONE))", "say distance between {} and {}"),)
    order = 13
    usage = ("say(distance(A, B))",)

    def answer(self, resolver: Resolver) -> str:
        """Give both distances in centimetres, seen from above."""
        first, second = resolver.select_some(self.args[0])[0], resolver.select_one(self.args[1])
        centers_cm, gap_cm = 100 * math.dist(first.position[:2], second.position[:2]), 100 * gap(first, second)
        names = name_objects([first, second])
        return to_sentence(f"{names} are {centers_cm:.0f} cm from centre to centre, with {gap_cm:.0f} cm between")
