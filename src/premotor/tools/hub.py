"""Pretrained models from Hugging Face, with no request to the network once they are cached."""

from typing import Any

from premotor.errors import ModelError


def best_dtype(device: str) -> Any:
    """bfloat16 is twice as fast where the processor has it, and slow elsewhere."""
    import torch

    fast = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if fast else torch.float32


def pretrained(loader: Any, name: str, **options: Any) -> Any:
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        return loader.from_pretrained(name, local_files_only=True, **options)
    except OSError:
        logging.enable_progress_bar()
    try:
        return loader.from_pretrained(name, **options)
    except OSError as error:
        cause = str(error).splitlines()[0]
        raise ModelError(f"could not download {name}, which the first run needs: {cause}") from error
