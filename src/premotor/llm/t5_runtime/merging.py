"""Merges a LoRA adapter into its base model, and keeps the result on disk, from where it is mapped into memory."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, pre_tokenizers

from premotor.core.cache import cache_file, remove_oldest
from premotor.core.errors import InputError, StorageError
from premotor.core.files import replacing_files_in
from premotor.llm.adapter_files import BASE_KEY, WEIGHTS_FILE, read_adapter_config
from premotor.llm.t5_runtime.network import T5, T5Settings
from premotor.tools.compute import choose_dtype
from premotor.tools.model_hub import PINNED, fetch

_FORMAT = 1
"""The version of a cached file's layout. It is part of the file's name."""
_KEPT_MODELS = 2
"""Each takes up to 1 GB, so older ones are deleted."""
_PLAIN_LORA_KEYS = {"peft_type", BASE_KEY, "r", "lora_alpha", "target_modules"}
"""An adapter with any other setting is merged by peft."""
_UNUSED_COPIES = ("encoder.embed_tokens.weight", "decoder.embed_tokens.weight")
_FEED_FORWARD_KINDS = ("gated-gelu", "relu")


def load_merged(folder: Path) -> tuple[Tokenizer, T5]:
    """Return the tokenizer and the model of the adapter in a folder. If the cache cannot be written, merge each time.

    Raises:
        InputError: If the adapter is damaged, or its base is not a T5 that can be run.
        ModelError: If the base cannot be downloaded.
    """
    config = read_adapter_config(folder)
    file = merged_file(folder)
    with suppress(Exception):  # It is missing or damaged. The tokenizer's library raises nothing more specific.
        return _read(file)
    if config[BASE_KEY] in PINNED and config.keys() <= _PLAIN_LORA_KEYS:
        tokenizer, model = _merge_plain_lora(folder, config)
    else:
        tokenizer, model = _merge_with_peft(folder)
    try:
        _write(file, tokenizer, model)
    except (OSError, StorageError, SafetensorError):
        return tokenizer, model
    return _read(file)  # Mapped pages are shared between processes, and unused ones take no memory.


def merged_file(folder: Path) -> Path:
    """Return where the cache keeps an adapter's merged model. Any change to the adapter or its base changes it."""
    config = read_adapter_config(folder)
    base = config[BASE_KEY]
    version = PINNED.get(base) or [(file.name, file.stat().st_mtime_ns) for file in sorted(Path(base).glob("*"))]
    with (folder / WEIGHTS_FILE).open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    return cache_file("planner", (_FORMAT, config, version, digest, choose_dtype("cpu")), ".safetensors")


def _merge_plain_lora(folder: Path, config: dict[str, Any]) -> tuple[Tokenizer, T5]:
    base = config[BASE_KEY]
    base_config = json.loads(fetch(base, "config.json").read_bytes())
    tokenizer = Tokenizer.from_file(str(fetch(base, "tokenizer.json")))
    # The same splitting as transformers' T5 tokenizer, with which the adapter was trained.
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()])
    weights, adapter = load_file(fetch(base)), load_file(folder / WEIGHTS_FILE)
    for name in [name for name in adapter if name.endswith(".lora_A.weight")]:
        try:
            down, up = adapter[name].float(), adapter[name.replace("lora_A", "lora_B")].float()
            target = weights[name.removeprefix("base_model.model.").replace(".lora_A", "")]
            target.addmm_(up, down, alpha=config["lora_alpha"] / config["r"])
        except (KeyError, RuntimeError) as error:
            raise StorageError(f"the adapter in {folder} does not fit its base, {base}; train it again") from error
    return tokenizer, _build_model(weights, base_config, scales_output=base_config.get("tie_word_embeddings", True))


def _merge_with_peft(folder: Path) -> tuple[Tokenizer, T5]:
    from premotor.llm import t5

    tokenizer, model = t5.load_tuned(folder)
    weights = {
        name: tensor.clone() if name == "lm_head.weight" else tensor for name, tensor in model.state_dict().items()
    }
    return tokenizer.backend_tokenizer, _build_model(
        weights, model.config.to_dict(), model.config.scale_decoder_outputs
    )


def _build_model(weights: dict[str, torch.Tensor], config: dict[str, Any], scales_output: bool) -> T5:
    if config["feed_forward_proj"] not in _FEED_FORWARD_KINDS:
        raise InputError(f"the embedded model cannot run a T5 with {config['feed_forward_proj']} layers")
    settings = T5Settings(
        num_heads=config["num_heads"],
        layer_norm_epsilon=config["layer_norm_epsilon"],
        relative_attention_max_distance=config["relative_attention_max_distance"],
        decoder_start_token_id=config["decoder_start_token_id"],
        feed_forward_proj=config["feed_forward_proj"],
        output_scale=config["d_model"] ** -0.5 if scales_output else 1.0,
    )
    dtype = choose_dtype("cpu")
    return T5({name: tensor.to(dtype) for name, tensor in weights.items() if name not in _UNUSED_COPIES}, settings)


def _write(file: Path, tokenizer: Tokenizer, model: T5) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    remove_oldest(file.parent, keep=_KEPT_MODELS - 1)
    metadata = {"settings": json.dumps(asdict(model.settings)), "tokenizer": tokenizer.to_str()}
    with replacing_files_in(file.parent) as staging:
        save_file(dict(model.weights), staging / file.name, metadata)


def _read(file: Path) -> tuple[Tokenizer, T5]:
    with safe_open(file, "pt") as stored:
        metadata = stored.metadata()
    return Tokenizer.from_str(metadata["tokenizer"]), T5(
        load_file(file), T5Settings(**json.loads(metadata["settings"]))
    )
