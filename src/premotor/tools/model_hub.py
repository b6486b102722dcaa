"""Pretrained models from Hugging Face, with no request to the network once they are cached."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from premotor.core.errors import ModelError


def best_dtype(device: str) -> Any:
    """bfloat16 is twice as fast where the processor has it, and slow elsewhere."""
    import torch

    fast = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if fast else torch.float32


def pretrained(loader: Any, name: str, needs: str = "config.json", **options: Any) -> Any:
    """Load from the cache if it holds the file `needs`, or else download.

    A tokenizer must name its own file: from a cache that lacks it, transformers builds an empty one without a word.
    """
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    if Path(name).is_dir() or isinstance(try_to_load_from_cache(name, needs), str):
        with suppress(OSError):
            return loader.from_pretrained(name, local_files_only=True, **options)
    logging.enable_progress_bar()
    try:
        if not Path(name).is_dir():
            hf_hub_download(name, needs)
        return loader.from_pretrained(name, **options)
    except OSError as error:
        cause = str(error).splitlines()[0]
        raise ModelError(f"could not download {name}, which the first run needs: {cause}") from error
