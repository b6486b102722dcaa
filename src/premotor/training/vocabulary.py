"""Rebuilds the shipped embeddings of the detector's vocabulary: `python -m premotor.training.vocabulary`."""

from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from premotor.tools.perception.naming import siglip, vocabulary


def main() -> None:
    """Embed every name of the vocabulary, and overwrite the file that ships beside it."""
    names = list(vocabulary.load_kinds_by_name())
    vectors = dict(zip(names, siglip.embed_names(names).astype(np.float16), strict=True))
    metadata = {"premotor_format": str(vocabulary.FORMAT), "model": siglip.MODEL, "prompt": siglip.PROMPT}
    save_file(vectors, Path(vocabulary.__file__).with_name(vocabulary.EMBEDDINGS_FILE), metadata)


if __name__ == "__main__":
    main()
