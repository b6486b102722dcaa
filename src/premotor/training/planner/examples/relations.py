"""The "in" and "on" relations that Plan Diffuser's planner reads from a picture."""

from collections.abc import Container
from random import Random

from premotor.core.scene import name_of
from premotor.language.grammar import Grammar
from premotor.prompts.compact import Relation
from premotor.training.planner.text.step_wording import load_step_wording

_IN_CONTAINER_SHARE = 0.8
"""How often an unrelated object's support is a container, if the table has one."""


def preposition_for(support_name: str) -> str:
    """Return "in" for the name of a container, and "on" for any other."""
    return "in" if support_name.split()[-1] in (*load_step_wording().holders, "mug") else "on"


def draw_unrelated_relations(grammar: Grammar, rng: Random, excluded: Container[str] = ()) -> list[Relation]:
    """Put up to two objects in or on others, as a distraction. No object whose id is `excluded` is moved."""
    containers = [id_ for id_ in grammar.ids if preposition_for(name_of(id_)) == "in"]
    movable = [id_ for id_ in grammar.ids if id_ not in excluded and id_ not in containers]
    count = min(len(movable), rng.choice([0, 0, 0, 1, 1, 2]))
    relations = []
    for id_ in rng.sample(movable, count):
        support = rng.choice(containers if containers and rng.random() < _IN_CONTAINER_SHARE else grammar.ids)
        if support != id_:
            relations.append((id_, preposition_for(name_of(support)), support))
    return relations
