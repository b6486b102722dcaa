"""Lists the faulty lines of corpus files: `python -m premotor.training.planner.check_corpus FILE...`."""

import sys
from pathlib import Path
from random import Random

from premotor.training.planner.example import InvalidExampleError, to_example
from premotor.training.planner.lines import PLACES, REFERENCES, Line, read_lines

_VARIANTS_TRIED = 6


def find_faults(file: Path) -> list[str]:
    """Try some variants of each line, and return a message for each line that fails."""
    faults = []
    for number, line in read_lines(file).items():
        rng = Random(number)
        try:
            for variant in {line.pick_variant(rng) for _ in range(_VARIANTS_TRIED)}:
                to_example(_complete(variant, file.stem))
        except InvalidExampleError as error:
            faults.append(f"{file.name}:{number}: {error}")
    return faults


def _complete(line: Line, stem: str) -> Line:
    """Make a whole request of a part of one, and fill the slots."""
    if stem == PLACES:
        return Line(f"put it {line.words}", f"put(<it>, {line.plan})")
    if stem == REFERENCES:
        return Line(f"put {line.words} aside", f"put({line.plan}, table)")
    words, plan = line.words, line.plan
    for slot in ("@p", "@q"):
        words, plan = words.replace(slot, "in the middle"), plan.replace(slot, "center")
    return Line(words, plan)


if __name__ == "__main__":
    messages = [fault for name in sys.argv[1:] for fault in find_faults(Path(name))]
    print("\n".join(messages) or "no faults")
    sys.exit(bool(messages))
