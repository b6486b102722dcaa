"""The model of `steps.yaml`, which holds the wording for Plan Diffuser's planner."""

from functools import cache

from pydantic import BaseModel

from premotor.training.planner.text.templates import read_data_file


class StepWording(BaseModel):
    """The contents of `steps.yaml`. In a template, `$` stands for a name and `$s` for its plural.

    Attributes:
        fill: Templates of a request to put objects in a container.
        pile: Templates of a request to put objects on another object.
        every: The template for all the objects of one name.
        some: The template for the containers of one name.
        holders: Types of container. A repeated type is drawn more often.
        makers: Brand names that may begin a made-up product's name.
        traits: Adjectives that may begin it.
        tails: Nouns that may end it.
        extras: Features that may end it, as in "with red handle".
        edit: A phrasebook section of the ways in which a person changes a step.
    """

    fill: list[str]
    pile: list[str]
    every: str
    some: str
    holders: list[str]
    makers: list[str]
    traits: list[str]
    tails: list[str]
    extras: list[str]
    edit: dict[str, list[str]]


@cache
def load_step_wording() -> StepWording:
    """Load `steps.yaml`."""
    return StepWording.model_validate(read_data_file("text/steps.yaml"))
