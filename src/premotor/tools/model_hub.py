"""Fetches pretrained models from Hugging Face, with no request to the network once they are cached."""

from __future__ import annotations

import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from premotor.core.errors import InputError, ModelError

WEIGHTS_FILE = "model.safetensors"


class PinnedModel(NamedTuple):
    """The commit of a base model that the shipped adapters, embeddings and thresholds were made with, and its size."""

    revision: str
    megabytes: int


PINNED = {
    "google/flan-t5-base": PinnedModel("7bcac572ce56db69c1ea7c8af255c5d7c9672fc2", 990),
    "facebook/dinov2-small": PinnedModel("ed25f3a31f01632728cabb09d1542f84ab7b0056", 88),
    "google/flan-t5-small": PinnedModel("0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab", 308),
    "facebook/sam2.1-hiera-tiny": PinnedModel("de431c4043854a71d8101e17995dfe596bf101a5", 156),
    "google/siglip-base-patch16-224": PinnedModel("7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed", 813),
    "cross-encoder/nli-MiniLM2-L6-H768": PinnedModel("b95119ce93d3e065de6214e38cd4a97b0f2f2c6d", 328),
}
REVISIONS = {name: model.revision for name, model in PINNED.items()}

BYTES_PER_MEGABYTE = 10**6
_PROGRESS_STEP = 100 * BYTES_PER_MEGABYTE
"""A download reports its progress each time that it has grown by this much."""
_REPOSITORY_NAME = re.compile(r"(?!.*(?:--|\.\.))(?:\w[\w.-]*/)?\w(?:[\w.-]{0,94}\w)?")
"""The hub's rule: an optional owner, and a name of up to 96 characters."""


def check_model_name(name: str) -> None:
    """Raise `InputError` if `name` is a path that does not exist, and cannot be a repository on the hub either."""
    if not Path(name).exists() and not _REPOSITORY_NAME.fullmatch(name):
        raise InputError(f"{name} is neither a folder nor the name of a model on the Hugging Face Hub")


def find_cached(name: str, filename: str = WEIGHTS_FILE) -> Path | None:
    """Return the path of a model's file in the local cache, or None if it has not been downloaded."""
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(name, filename, revision=REVISIONS.get(name, "main"))
    return Path(path) if isinstance(path, str) else None


def fetch(name: str, filename: str = WEIGHTS_FILE) -> Path:
    """Return the path of a file of a model in `PINNED`. A download of weights shows its size and its progress.

    Raises:
        ModelError: If it is not cached and cannot be downloaded.
    """
    if cached := find_cached(name, filename):
        return cached
    from huggingface_hub import hf_hub_download

    if filename == WEIGHTS_FILE:
        print(f"Downloading {name}, {PINNED[name].megabytes} MB. This happens once.", file=sys.stderr)
    try:
        return Path(hf_hub_download(name, filename, revision=REVISIONS[name], tqdm_class=_progress_lines(name)))
    except OSError as error:
        raise _download_error(name, error) from error


def load_pretrained(loader: Any, name: str, needs: str = "config.json", **options: object) -> Any:
    """Load a model, tokenizer or processor with transformers, from the local cache or else by downloading it.

    A model in `PINNED` is loaded at that commit, whatever its repository holds now.

    Args:
        loader: A class from transformers that has `from_pretrained`.
        name: A repository on the hub, or a local folder.
        needs: A file that shows that the cache holds what `loader` needs. A tokenizer must name its own file: from a
            cache that lacks it, transformers silently builds an empty tokenizer. A pinned model names its weights.
        **options: Passed on to `from_pretrained`.

    Raises:
        InputError: If `name` is a folder that holds no such model, or can be neither a folder nor a repository.
        ModelError: If it is not cached and cannot be downloaded.
    """
    from huggingface_hub import hf_hub_download
    from transformers.utils import logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    if Path(name).is_dir():
        return _load_folder(loader, name, options)
    check_model_name(name)
    revision = REVISIONS.get(name, "main")
    if name in PINNED:
        fetch(name, needs)
    if find_cached(name, needs):
        with suppress(OSError):  # The cache is incomplete, so the rest is downloaded below.
            return loader.from_pretrained(name, revision=revision, local_files_only=True, **options)
    if name not in PINNED:  # The weights of a pinned model are there by now, and only small files are left.
        logging.enable_progress_bar()
    try:
        hf_hub_download(name, needs, revision=revision)
        return loader.from_pretrained(name, revision=revision, **options)
    except OSError as error:
        if name not in PINNED and "/" in name and Path(name).parent.is_dir():
            raise InputError(f"{name} is neither a folder nor a model that can be downloaded") from error
        raise _download_error(name, error) from error


def _load_folder(loader: Any, folder: str, options: dict[str, object]) -> Any:
    from safetensors import SafetensorError

    try:
        return loader.from_pretrained(folder, local_files_only=True, **options)
    except (OSError, ValueError, SafetensorError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{folder} holds no usable model: {cause}") from error


def _download_error(name: str, error: OSError) -> ModelError:
    cause = str(error).partition("\n")[0]
    return ModelError(f"could not download {name}, which the first run needs: {cause}")


def _progress_lines(name: str) -> type:
    """Return a progress bar class that prints whole lines, which also show in a log and beside the spinner."""
    from tqdm import tqdm

    class ProgressLines(tqdm):
        n: float

        def __init__(self, *, total: int | None = None, initial: int = 0, **_: object) -> None:
            super().__init__(total=total, initial=initial, disable=True)

        def update(self, n: float | None = 1) -> None:
            before, self.n = self.n, self.n + (n or 0)
            if self.n // _PROGRESS_STEP > before // _PROGRESS_STEP:
                print(f"{name}: {self.n // BYTES_PER_MEGABYTE:.0f} of {PINNED[name].megabytes} MB", file=sys.stderr)

        def update_transfer(self, n: float | None = 1) -> None:
            """Ignore the bytes on the wire. A class without this method is given a second bar for them."""

        def set_transfer_postfix_str(self, *_: object, **__: object) -> None:
            """Ignore their rate."""

    return ProgressLines
