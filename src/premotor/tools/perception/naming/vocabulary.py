"""The names that an object can be given before the user has named it. They are listed in `vocabulary.yaml`."""

from functools import cache
from importlib.resources import files

import numpy as np
import yaml

from premotor.core.arrays import Array
from premotor.tools.perception.naming import siglip

FORMAT = 1
"""The format of the embeddings' file."""
EMBEDDINGS_FILE = "vocabulary.safetensors"


@cache
def load_kinds_by_name() -> dict[str, tuple[str, ...]]:
    """Load every name, in the file's order, with its kinds: "apple" is a fruit, a food and a snack."""
    groups = yaml.safe_load(files(__package__).joinpath("vocabulary.yaml").read_text(encoding="utf-8"))
    return {name: () if kinds == "other" else tuple(kinds.split()) for kinds, names in groups.items() for name in names}


@cache
def load_embeddings() -> Array:
    """Load SigLIP's embedding of each name, one in each row.

    They are shipped, since they take most of a minute to compute. A name that the file lacks is embedded here.
    """
    from safetensors.numpy import load

    shipped = load(files(__package__).joinpath(EMBEDDINGS_FILE).read_bytes())
    rows = [shipped[name] if name in shipped else siglip.embed_names([name])[0] for name in load_kinds_by_name()]
    return np.array(rows, float)


def score_names(embedding: Array) -> dict[str, float]:
    """Return each name's logit for an object's SigLIP embedding."""
    logits = siglip.compute_logits(embedding[None], load_embeddings())[0]
    return dict(zip(load_kinds_by_name(), logits.tolist(), strict=True))


def find_best_name(embedding: Array) -> tuple[str, float]:
    """Return the name that best fits an object's SigLIP embedding, and its logit."""
    return max(score_names(embedding).items(), key=lambda item: item[1])
