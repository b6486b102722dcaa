"""Pairs in which the table decides the reply: "the bowl" is a plan where there is one, and a question among several.

They are too rare in the main stream to be learnt from it, above all when the bowl is the place and not the object.
"""

from random import Random

from premotor.core.scene import name_of
from premotor.language.grammar import Grammar
from premotor.prompts import compact
from premotor.prompts.dialogue import turn
from premotor.training.planner.dialogues import Example
from premotor.training.planner.mentions import Table
from premotor.training.planner.phrasings import phrasebook
from premotor.training.planner.singles import GAP
from premotor.training.planner.stock import UnspeakableError

_MAX_WORDS = 16
_MAX_NAMES = 7


def draw(rng: Random) -> list[Example]:
    while True:
        table = Table(phrasebook(), rng, "twins")
        try:
            request, reply = table.slots().draw("step")
            if not table.gap or reply.count(GAP) != 1 or len(request.split()) > _MAX_WORDS:
                continue
            objects, noun = table.stock.objects(), table.gap.meaning
        except UnspeakableError:
            continue
        rivals = sorted({name_of(id_) for id_, type_ in objects.items() if type_ == noun})
        is_place = not reply.startswith(f"put {GAP}")
        wanted = is_place and (noun in ("bowl", "block") or rng.random() < 0.3)
        if len(rivals) > 1 and len(set(map(name_of, objects))) <= _MAX_NAMES and (wanted or rng.random() < 0.05):
            break
    only = rng.choice(rivals)
    kept = {only, *rng.sample([name for name in rivals if name != only], rng.choice([1, 1, len(rivals) - 1]))}
    several = {id_: type_ for id_, type_ in objects.items() if type_ != noun or name_of(id_) in kept}
    alone = {id_: type_ for id_, type_ in objects.items() if type_ != noun or id_ == f"{only.replace(' ', '_')}_1"}
    plan, prompts = (
        reply.replace(GAP, only),
        [compact.planner(Grammar("goals", t), [turn("user", request)]) for t in (several, alone)],
    )
    if rng.random() < 0.25:
        return [
            Example(f"{prompt} plan: {plan}. correct?", verdict)
            for prompt, verdict in zip(prompts, ("no unclear", "yes"), strict=True)
        ]
    form = "step {} now: all apart." if rng.random() < 0.15 else "{}"
    return [
        Example(form.format(prompt), right) for prompt, right in zip(prompts, (f"ask which {noun}", plan), strict=True)
    ]
