"""Primitives: the statements of the paper's own form of plan, in which the model gives every coordinate."""

from premotor.language.constructs import Construct
from premotor.language.forms import Syntax
from premotor.language.terms import Term


class Primitive(Construct):
    """A statement that runs exactly as it is written."""

    sort = "PRIMITIVE"


class Grasp(Primitive):
    """Pick A up. The solver still chooses how the fingers hold it."""

    name = "grasp"
    syntax = (Syntax("grasp(ONE)", "grasp {}"),)
    order = 1
    usage = ("grasp(A)",)
    hint = "pick the object with that id up; nothing may lie on it"
    phrases = ("grasp {}",)

    @property
    def target(self) -> Term:
        """The selector of the object."""
        return self.args[0]


class Move(Primitive):
    """Carry the object until its centre is there, and let go. With no Z it rests on what is below. An optional fourth
    number turns it by that many degrees."""

    name = "move"
    syntax = (
        Syntax("move(LENGTH, LENGTH)", "move x {} y {}"),
        Syntax("move(LENGTH, LENGTH, LENGTH)", "move x {} y {} z {}"),
        Syntax("move(LENGTH, LENGTH, LENGTH, NUMBER)"),
    )
    order = 2
    usage = ("move(X, Y, Z)",)
    hint = (
        "carry it until its centre is there, and let go. On the table, Z is half its height. "
        "Leave Z out to rest it on whatever is below. A fourth number turns it by that many degrees."
    )
    phrases = ("set it down at ({}, {})", "set it down at ({}, {}, {})", "set it down at ({}, {}, {}), turned by {}°")

    @property
    def x(self) -> float:
        """The x of the object's centre, in metres in the base frame."""
        return self.args[0].value

    @property
    def y(self) -> float:
        """The y of the object's centre, in metres in the base frame."""
        return self.args[1].value

    @property
    def z(self) -> float | None:
        """The height of the object's centre in metres, or None to rest it on whatever is below."""
        return self.args[2].value if len(self.args) > 2 else None

    @property
    def turn(self) -> float:
        """The turn about the vertical, in degrees."""
        return self.args[3].value if len(self.args) > 3 else 0.0


class Home(Primitive):
    """Return the empty arm. Every plan ends there."""

    name = "home"
    syntax = (Syntax("home", "home"),)
    order = 3
    usage = ("home",)
    hint = "return the empty arm, at the end"
    phrases = ("go home",)
