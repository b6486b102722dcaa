"""The format of a file of `wording` cases, and its reader.

A file is YAML with two keys. `tables` names the tables, and `cases` lists the cases under the name of their task:

    tables:
      desk:
        objects:
          stapler: {color: gray, size: [12, 4, 5], kinds: [tool], at: [0.40, 0.20], yaw: 30}
          dish: {type: ramekin, color: teal, shape: bowl, size: [12, 5], at: [0.60, 0.20]}
          lime: {color: green, shape: ball, size: [5], kinds: [fruit, food], in: dish}
          red: {type: block, color: red, at: [0.40, -0.20]}
          blue: {type: block, color: blue, "on": red}
        regions:
          outbox: {x: [0.55, 0.7], y: [-0.35, -0.15]}
    cases:
      places:
        - table: desk
          say: the lime can go left of the red block
          end: [[lime, left_of, red]]
          reference: ["put($lime, left_of($red))"]
      questions_back:
        - table: desk
          say: pick up the stapler
          about: [stapler]
          answers: [in the outbox]
          end: [[stapler, region, outbox]]
          reference: ["ask(where, $stapler)", 'put($stapler, region("outbox"))']
        - {table: desk, say: staple these pages, expect: refusal, reference: ['decline(cannot, "staple")']}

**Tables.** Left is +y and far is +x. The arm works on x 0.3 to 0.7 and y -0.35 to 0.35. The gripper opens 8 cm, so an
object that is to be lifted needs a side under 7 cm, or a rim, and about 4 cm of room around it. An object's key is its
name in the checks. Its entry has:

- `type`: what perception calls it, in any words. The default is the key, with spaces for underscores and without a
  final `_1`, `_2`. With no `size`, it must be a built-in type, such as block, bowl, tray, mug or apple.
- `color`: any word, or a list with the main colour first. Objects of one type that differ in colour have it in their
  ids, as in `teal_ramekin_1`.
- `shape` and `size`, in **centimetres**: a `box` (the default) or a `tray` (an open box) has [length, width, height], a
  `cylinder` or a `bowl` (a round container) has [diameter, height], and a `ball` has [diameter].
- `kinds`: of fruit, food, snack, drink, tool and toy. A bowl and a tray are of the kind `container` anyway.
- `at`: [x, y], in **metres**. Or `"on"` or `in`: the key of an earlier object, on whose middle it then rests, unless
  `at` is given too.
- `yaw`: in degrees, anticlockwise; at 0 its length runs along x. `lying: true` tips it onto its side.
- `mass`, in grams, and for a tray `compartments`: the number of equal parts of its length.

**Cases.** The keys are those of `Case`, below. `table` is a table's name, or a table written in place. The checks are
those of `scorers/workcell_checks.py` and `scorers/everyday_checks.py`, and the few that `scorers/wording_checks.py`
adds. `expect` says how the request must end:

- `motion`, the default: a plan is carried out, and the checks hold. With `answers`, the planner must ask first.
- `question`: the planner asks, and nobody answers.
- `refusal`: it declines.
- `question_or_refusal`: it does either, as it should when the plan language cannot express the request.
- `answer`: it replies in words, or stores something in its memory, and nothing moves.
- `no_change`: the request is already met, or its condition is false, and nothing moves.

A question is wrong in any other case. In `reference`, `$key` stands for the id of the object with that key.
"""

from importlib.resources import files
from pathlib import Path
from typing import Literal, NotRequired

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from premotor.core.errors import InputError, suggest
from premotor.evals.scorers.workcell_checks import Check, Region

TEST_CASES = Path(str(files(__package__).joinpath("cases.yaml")))
"""The suite's own, held-out cases."""

Shape = Literal["box", "cylinder", "ball", "bowl", "tray"]
Expectation = Literal["motion", "question", "refusal", "question_or_refusal", "answer", "no_change"]

ObjectEntry = TypedDict(
    "ObjectEntry",
    {
        "type": str,
        "color": str | list[str],
        "shape": Shape,
        "size": list[float],
        "kinds": list[str],
        "at": list[float],
        "on": str,
        "in": str,
        "yaw": float,
        "lying": bool,
        "mass": float,
        "compartments": int,
    },
    total=False,
)


class Table(TypedDict):
    """A table on which cases start."""

    objects: dict[str, ObjectEntry]
    """The objects, by the names that the checks use."""
    regions: NotRequired[dict[str, Region]]
    """The regions that a scene file would name."""


class Case(TypedDict):
    """One request, and what must be true after it."""

    table: str | Table
    """The table that it starts from, or that table's name."""
    say: str
    """The request that is judged."""
    earlier: NotRequired[list[str]]
    """Requests that the planner carries out before it, on the same thread."""
    expect: NotRequired[Expectation]
    """How the request must end, if not with a motion."""
    answers: NotRequired[list[str]]
    """The person's answers, in order. The planner must ask if there are any."""
    about: NotRequired[list[str]]
    """The objects that the planner's first question must be about. It may name no other."""
    end: NotRequired[list[Check]]
    """The checks that must all hold at the end. No object that they do not place may move."""
    either: NotRequired[list[list[Check]]]
    """In place of `end`, several lists of checks, of which any one will do."""
    free: NotRequired[list[str]]
    """Objects that may move although no check places them."""
    mentions: NotRequired[list[str]]
    """Lower-case words that the final message must have."""
    omits: NotRequired[list[str]]
    """Words that it must not have."""
    reference: NotRequired[list[str]]
    """The planner's replies under `--method reference`, in order: those to the earlier requests, and then to this."""
    source: NotRequired[str]
    """Where the request comes from. It is copied to the log."""


@with_config(ConfigDict(extra="forbid"))
class CaseFile(TypedDict):
    """The content of a file of cases."""

    tables: NotRequired[dict[str, Table]]
    cases: dict[str, list[Case]]
    """The cases by the kind of request, which is the suite's task."""


def read_case_file(file: Path = TEST_CASES) -> CaseFile:
    """Read and validate a file of cases.

    Raises:
        InputError: If the file cannot be read, or is not in the format above.
    """
    try:
        content = TypeAdapter(CaseFile).validate_python(yaml.safe_load(file.read_text(encoding="utf-8")))
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{file}: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{file}, {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
    tables = content.get("tables", {})
    for task, cases in content["cases"].items():
        for index, case in enumerate(cases):
            if isinstance(name := case["table"], str) and name not in tables:
                raise InputError(f'{file}, {task} {index}: no table "{name}"; {suggest(name, tables)}')
    return content


def table_of(case: Case, content: CaseFile) -> Table:
    """Return the table that a case starts from."""
    table = case["table"]
    return content["tables"][table] if isinstance(table, str) else table
