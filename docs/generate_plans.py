"""Writes plans.md from the classes of the plan language."""

import inspect
from pathlib import Path

from premotor.language.constructs import Construct, registered
from premotor.language.goals import GoalStatement
from premotor.language.places import Place
from premotor.language.primitives import Primitive
from premotor.language.queries import Condition, Query
from premotor.language.replies import Done, Talk, Verdict
from premotor.language.selectors import Selector


def table(heading: str, *families: type[Construct]) -> str:
    """Return a Markdown table with each construct's examples, and the first paragraph of its docstring."""
    rows = [f"| {heading} | Meaning |", "|---|---|"]
    for construct in (construct for family in families for construct in registered(family)):
        usage = ", ".join(f"`{example}`" for example in construct.usage)
        meaning = inspect.cleandoc(construct.__doc__).split("\n\n")[0].replace("\n", " ")
        rows.append(f"| {usage} | {meaning} |")
    return "\n".join(rows)


def page() -> str:
    """Return the text of plans.md."""
    return f"""\
# Plans

<!-- `python docs/generate_plans.py` writes this page. Edit that script, or the classes in `premotor.language`. -->

Every model replies in one small language: calls separated by `;`. The model names objects and copies numbers. Code
resolves selectors, converts units, finds positions and computes answers. A request may be written in it too. One that
starts with a goal's or a primitive's name and a bracket, or with `say(`, is read by neither planner nor analyzer.

```
swap(apple_1, soup_can_1)
put(except(kind(fruit), orange_1), in(tray_1)); put(mug_1, left_of(tray_1, 5 cm))
arrange(by_size(type(block)), stack)
ask(which, type(soup_can))
```

Below, `A` and `B` are [selectors](#objects) for one object each, and `OBJECTS` and `CONTAINERS` are selectors for any
number. Lengths are in `mm`, `cm`, `m` or `in`, and a bare number is metres. Directions take the robot's view: left is
+y, and far is +x.

## Goals

{table("Goal", GoalStatement)}

Goals describe the end state. If one goal refers to an object that another moves, it is met at that object's new
position. Goals that undo each other are refused. Objects are moved in the order stated, unless one has to wait for
another; the proposal then gives the real order. The solver parks objects to break a cycle, clears what lies on top,
moves a tall neighbour out of the hand's way and back again, and refills a container that it has moved.

A second goal for the same object starts a new stage, which is carried out after the first, so
`put(A, in(B)); put(A, in(C))` is two moves. Selectors and `spot_of` refer to the table before the plan. Offsets and
swaps refer to the table at the start of their stage. An object's last goal must hold at the end. `then` starts a stage
too, and is the way to insist on an order.

A position and an orientation of one object are the exception: they are met in one transfer. [Skills](skills.md) says
how the arm turns, tips and pushes objects, and fills containers.

### Conditions

A `CONDITION` is a [query](#talk) that is answered with yes or no, without its `say`:
{", ".join(f"`{condition.name}`" for condition in registered(Condition))}. Nest `if` to combine two, and use
`nothing` as the first branch to negate one.

```
if(empty(tray_1), put(sponge_1, in(tray_1)), put(mug_1, in(tray_1)))
each(type(bolt), in(type(bin)), 2); put(rest(type(bolt)), in(tray_1))
row(type(block), 2 cm, on(tray_1)); then(put(tray_1, side(left)))
```

## Objects

{table("Selector", Selector)}

## Places

{table("Place", Place)}

A point or a gap is met if it is within 15 mm, and a direction within 8 degrees. The last five places are orientations.
They can select too: `that(type(bottle), lying)`.

A place can also be asked about, with `say(holds(OBJECTS, PLACE))`, or can select, with `that(OBJECTS, PLACE)`. There,
these places compare with the earlier tables of the thread:

| Place | It holds if |
|---|---|
| `offset`, `toward`, `further_from` | The object's last move was that move. |
| `other_side` | The object's last move took it from one half to the other. |
| `previous` | The object has never moved, or its last move took it to a place where it had been. |
| `original` | The object is where it was first seen. |

With no length, any move within 60° of the direction counts. If no earlier table shows the object, `holds` answers that
it cannot tell, and `that` gives a fault that goes back to the planner.

## Primitives

`--style primitives` is the form of plan in the MultiTalk paper. The planner may write only these, and they run as
written:

{table("Primitive", Primitive)}

This style needs a general chat model for most requests. The embedded model copies coordinates but does no arithmetic,
so it writes primitives when the request gives the coordinates, and otherwise declines.

## Talk

In place of a plan, the planner may reply with exactly one of these:

{table("Reply", Talk, Done)}

Code answers these queries from the scene, and nothing moves:

{table("Query", Query)}

## Verdicts

The analyzer replies with one of these:

{table("Verdict", Verdict)}

## Adding a construct

Each construct is one class in `premotor.language`, and defining the class registers it. The grammar, the general
models' prompts and this page are generated from the classes. A place, for example, subclasses `Place`, declares its
`name`, `syntax`, `usage` and `phrases`, and implements `holds` and `proposals`. Both methods can then use it, and the
tests in `tests/language/` cover it.

The embedded model's notation is derived from the classes too, but the model writes a new construct only after it has
been [trained](embedded-planner.md#training) on sentences for it.
"""


if __name__ == "__main__":
    Path(__file__).with_name("plans.md").write_text(page(), encoding="utf-8")
