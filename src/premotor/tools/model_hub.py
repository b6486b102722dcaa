"""Loads pretrained models from Hugging Face, with no request to the network once they are cached."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from premotor.core.errors import ModelError

if TYPE_CHECKING:
    import torch


def choose_dtype(device: str) -> torch.dtype:
    """Choose bfloat16 if the device ("cuda" or "cpu") has it, where it is twice as fast, and otherwise float32."""
    import torch

    has_bfloat16 = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if has_bfloat16 else torch.float32


def load_pretrained(loader: Any, name: str, needs: str = "config.json", **options: object) -> Any:
    """Load a model, tokenizer or processor from the local cache, or else download it.

    Args:
        loader: A class from transformers that has `from_pretrained`.
        name: A repository on the hub, or a local folder.
        needs: A file that shows that the cache holds what `loader` needs. A tokenizer must name its own file: from a
            cache that lacks it, transformers silently builds an empty tokenizer.
        **options: Passed on to `from_pretrained`.

    Raises:
        ModelError: If it is not cached and cannot be downloaded.
    """
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    if Path(name).is_dir() or isinstance(try_to_load_from_cache(name, needs), str):
        with suppress(OSError):  # The cache is incomplete, so the rest is downloaded below.
            return loader.from_pretrained(name, local_files_only=True, **options)
    logging.enable_progress_bar()
    try:
        if not Path(name).is_dir():
            hf_hub_download(name, needs)
        return loader.from_pretrained(name, **options)
    except OSError as error:
        cause = str(error).splitlines()[0]
        raise ModelError(f"could not download {name}, which the first run needs: {cause}") from error
