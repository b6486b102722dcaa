"""Rebuilds the shipped embeddings of the detector's vocabulary: `python -m premotor.training.vocabulary`."""

from pathlib import Path

import numpy as np
from safetensors.numpy import save

from premotor.core.files import write_atomically
from premotor.tools.perception.naming import siglip, vocabulary


def main() -> None:
    """Embed every name of the vocabulary, and overwrite the file that ships beside it."""
    names = list(vocabulary.load_kinds_by_name())
    vectors = dict(zip(names, siglip.embed_names(names).astype(np.float16), strict=True))
    metadata = {"premotor_format": str(vocabulary.FORMAT), "model": siglip.MODEL, "prompt": siglip.PROMPT}
    write_atomically(Path(vocabulary.__file__).with_name(vocabulary.EMBEDDINGS_FILE), save(vectors, metadata))


if __name__ == "__main__":
    main()
