"""Draws examples for the scorer of names, which judges whether a person's phrase can mean a detected object."""

from functools import cache
from random import Random

import yaml

from premotor.prompts.embedded.text import FITS, FITS_NOT, name_prompt
from premotor.training.planner.example import Example
from premotor.training.planner.lines import CORPUS
from premotor.training.planner.noise import mistype

_PLAIN_ADJECTIVES = (
    *("plastic", "metal", "wooden", "ceramic", "steel", "glass", "paper", "rubber", "cardboard", "clear", "striped"),
    *("shiny", "round", "square", "flat", "long", "thin", "old", "new", "clean", "dirty", "soft", "open", "toy"),
    *("patterned", "colored", "plain", "spare", "heavy", "kitchen", "rectangular", "nice"),
)
"""A detector reports none of these properties, so they neither confirm nor rule out an object."""

_FITTING_SHARE = 0.45
_COLOR_SHARE = 0.22
"""The share of examples that a loose colour word decides."""
_ADJECTIVE_SHARE = 0.15
_LOOK_ALIKE_SHARE = 0.45
"""The share of the wrong names that are of a similar thing. The others are any other object's."""
_MISTYPED_SHARE = 0.03


def draw_example(rng: Random) -> Example:
    """Draw a phrase and an object's colour and type, and say whether the phrase fits."""
    objects, colors = _load_names()["objects"], _load_names()["colors"]
    # An entry is drawn in proportion to its number of names, which is greatest for the commonest objects.
    (type_,) = rng.choices(list(objects), [len(entry["also"]) ** 1.5 for entry in objects.values()])
    color, fits = rng.choice(list(colors)), rng.random() < _FITTING_SHARE
    right_names = [type_, type_.split()[-1], *objects[type_]["also"]]

    if rng.random() < _COLOR_SHARE:
        word = rng.choice(colors[color if fits else rng.choice(list(colors))]["also"])
        fits = word in colors[color]["also"]
        phrase = f"{word} {rng.choice([type_, 'one', rng.choice(right_names)])}"
    else:
        has_adjective = rng.random() < _ADJECTIVE_SHARE
        if fits:
            phrase = rng.choice(right_names if has_adjective else objects[type_]["also"])
        elif rng.random() < _LOOK_ALIKE_SHARE:
            phrase = rng.choice(objects[type_]["not"])
        else:
            other = rng.choice(list(objects))
            phrase = rng.choice([other, rng.choice(objects[other]["also"])])
        fits = phrase in right_names
        if rng.random() < _MISTYPED_SHARE and phrase.isalpha() and len(phrase) > 3:
            phrase = mistype(phrase, rng)
        phrase = f"{rng.choice(_PLAIN_ADJECTIVES)} {phrase}" if has_adjective else phrase
    return Example(name_prompt(phrase, f"{color} {type_}"), FITS if fits else FITS_NOT)


@cache
def _load_names() -> dict[str, dict[str, dict[str, list[str]]]]:
    return dict(yaml.safe_load((CORPUS / "names.yaml").read_bytes()))
