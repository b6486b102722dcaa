"""Examples in which one word decides the reply. They are too rare in the main stream to be learnt from it."""

import re
from collections.abc import Iterator
from random import Random

from premotor.scene import COLORS
from premotor.training.planner.dialogues import Example, examples
from premotor.training.planner.steps import step_examples

_COLORED = re.compile(rf"\b(?:{'|'.join(COLORS)}) (?:block|bowl)")


def articles(seed: int) -> Iterator[list[Example]]:
    """With two cans on the table, "a can" leaves the robot the choice, and "the can" needs a question."""
    rng = Random(f"articles/{seed}")
    for group in examples(seed, False):
        prompt, reply = group[-1]
        table, _, said = prompt.partition(" user: ")
        request, planned, plan = said.partition(" plan: ")
        meaning = plan if planned and reply == "yes" else reply
        if not table.startswith("table") or re.search("robot:|insists:|looked|give me", said):
            continue
        for name in re.findall(r"[:,] ([a-z][a-z ]+)", table):
            word = name.split()[-1]
            mention = re.search(rf"\bthe (?=(?:{name}|{word})\b)", request)
            is_subject = meaning == f"ask where {name}" or (meaning.startswith(f"put {name} ") and rng.random() < 0.12)
            if mention and is_subject and table.count(word) == request.count(word) == 1:
                twins = table.replace(name, f"{rng.choice([2, 2, 2, 3])} {name}")
                article = rng.choice(["an " if request[mention.end()] in "aeiou" else "a "] * 3 + ["any ", "one "])
                loose = request[: mention.start()] + article + request[mention.end() :]
                chosen = meaning.replace(name, f"any {name}", 1)
                cases = [
                    (request, "no unclear" if planned else f"ask which {name}"),
                    (loose, "yes" if planned else chosen),
                ]
                yield [
                    Example(f"{twins} user: {words}{planned and planned + chosen}", answer) for words, answer in cases
                ]
                break


def absent_colors(seed: int) -> Iterator[list[Example]]:
    """The step planner copies a colour that the table lacks, on a table small enough to show it."""
    for group in step_examples(seed):
        table = group[0].prompt.partition(" user: ")[0]
        absent = any(name not in table for name in _COLORED.findall(group[0].reply))
        if absent and group[0].reply.startswith("put") and table.count(",") < 6:
            yield group[:1]
