"""The names that an object can be given when nobody has asked for it."""

from functools import cache
from importlib.resources import files

import numpy as np
import yaml

from premotor.core.arrays import Array
from premotor.tools.perception.naming import siglip

FORMAT = 1
EMBEDDINGS_FILE = "vocabulary.safetensors"


@cache
def kinds_by_name() -> dict[str, tuple[str, ...]]:
    groups = yaml.safe_load(files(__package__).joinpath("vocabulary.yaml").read_text(encoding="utf-8"))
    return {name: () if kinds == "other" else tuple(kinds.split()) for kinds, names in groups.items() for name in names}


@cache
def embeddings() -> Array:
    """SigLIP's vector for each name, in order. They are shipped, since they take most of a minute to compute."""
    from safetensors.numpy import load

    shipped = load(files(__package__).joinpath(EMBEDDINGS_FILE).read_bytes())
    names = list(kinds_by_name())
    return np.array([shipped[name] if name in shipped else siglip.embed_names([name])[0] for name in names], float)


def logits(vector: Array) -> dict[str, float]:
    """How well each name fits an object's embedding."""
    return dict(zip(kinds_by_name(), siglip.logits(vector[None], embeddings())[0].tolist(), strict=True))


def best_name(vector: Array) -> tuple[str, float]:
    return max(logits(vector).items(), key=lambda item: item[1])
