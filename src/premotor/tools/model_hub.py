"""Loads pretrained models from Hugging Face, with no request to the network once they are cached."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from premotor.core.errors import InputError, ModelError

if TYPE_CHECKING:
    import torch

REVISIONS = {
    "facebook/dinov2-small": "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    "facebook/sam2.1-hiera-tiny": "de431c4043854a71d8101e17995dfe596bf101a5",
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "google/flan-t5-small": "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    "google/siglip-base-patch16-224": "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
}
"""The commit of each base model that the shipped adapters, embeddings and thresholds were made with."""

_REPOSITORY_NAME = re.compile(r"(?!.*(?:--|\.\.))(?:\w[\w.-]*/)?\w(?:[\w.-]{0,94}\w)?")
"""The hub's rule: an optional owner, and a name of up to 96 characters."""


def choose_dtype(device: str) -> torch.dtype:
    """Choose bfloat16 if the device ("cuda" or "cpu") has it, where it is twice as fast, and otherwise float32."""
    import torch

    has_bfloat16 = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if has_bfloat16 else torch.float32


def check_model_name(name: str) -> None:
    """Raise `InputError` if `name` is a path that does not exist, and cannot be a repository on the hub either."""
    if not Path(name).exists() and not _REPOSITORY_NAME.fullmatch(name):
        raise InputError(f"{name} is neither a folder nor the name of a model on the Hugging Face Hub")


def load_pretrained(loader: Any, name: str, needs: str = "config.json", **options: object) -> Any:
    """Load a model, tokenizer or processor from the local cache, or else download it.

    A model in `REVISIONS` is loaded at that commit, whatever its repository holds now.

    Args:
        loader: A class from transformers that has `from_pretrained`.
        name: A repository on the hub, or a local folder.
        needs: A file that shows that the cache holds what `loader` needs. A tokenizer must name its own file: from a
            cache that lacks it, transformers silently builds an empty tokenizer.
        **options: Passed on to `from_pretrained`.

    Raises:
        InputError: If `name` is a folder that holds no such model, or can be neither a folder nor a repository.
        ModelError: If it is not cached and cannot be downloaded.
    """
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    if Path(name).is_dir():
        return _load_folder(loader, name, options)
    check_model_name(name)
    revision = REVISIONS.get(name, "main")
    if isinstance(try_to_load_from_cache(name, needs, revision=revision), str):
        with suppress(OSError):  # The cache is incomplete, so the rest is downloaded below.
            return loader.from_pretrained(name, revision=revision, local_files_only=True, **options)
    logging.enable_progress_bar()
    try:
        hf_hub_download(name, needs, revision=revision)
        return loader.from_pretrained(name, revision=revision, **options)
    except OSError as error:
        if name not in REVISIONS and "/" in name and Path(name).parent.is_dir():
            raise InputError(f"{name} is neither a folder nor a model that can be downloaded") from error
        cause = str(error).splitlines()[0]
        raise ModelError(f"could not download {name}, which the first run needs: {cause}") from error


def _load_folder(loader: Any, folder: str, options: dict[str, object]) -> Any:
    from safetensors import SafetensorError

    try:
        return loader.from_pretrained(folder, local_files_only=True, **options)
    except (OSError, ValueError, SafetensorError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{folder} holds no usable model: {cause}") from error
