"""Loads a T5 model in the form that is fastest on this machine, for training and for inference."""

import json
from pathlib import Path

import torch
from peft import PeftModel
from safetensors import SafetensorError, safe_open
from transformers import AutoTokenizer, PreTrainedTokenizerBase, T5ForConditionalGeneration

from premotor.core.errors import StorageError
from premotor.core.files import read_stored
from premotor.tools.model_hub import choose_dtype, load_pretrained

BASE = "google/flan-t5-base"
"""The base model of the planner adapter, by its name on the Hugging Face Hub."""


def load(
    name: str, device: str = "cpu", dropout: float = 0.0
) -> tuple[PreTrainedTokenizerBase, T5ForConditionalGeneration]:
    """Load a T5 tokenizer and model, downloading them if they are not in the cache.

    Args:
        name: A model's name on the Hugging Face Hub, or a folder.
        device: The torch device for the model, which also decides its precision.
        dropout: The dropout rate while the model is in training mode.
    """
    model = load_pretrained(
        T5ForConditionalGeneration,
        name,
        dtype=choose_dtype(device),
        attn_implementation="eager",
        dropout_rate=dropout,
    )
    model.config.tie_word_embeddings = model.lm_head.weight is model.shared.weight
    for module in model.modules():
        activation = getattr(module, "act", None)
        if type(activation).__name__ == "NewGELUActivation":
            module.act = torch.nn.GELU("tanh")  # The same function, in one kernel.
    return load_pretrained(AutoTokenizer, name, "tokenizer.json"), model.to(device)


def load_tuned(folder: Path) -> tuple[PreTrainedTokenizerBase, T5ForConditionalGeneration]:
    """Load trained weights on the CPU: a whole model, or a LoRA adapter, which is merged into its base."""
    adapter_config = folder / "adapter_config.json"
    if not adapter_config.is_file():
        return load(str(folder))
    advice = "copy the adapter or train it again"
    try:
        base_name = json.loads(read_stored(adapter_config, advice))["base_model_name_or_path"]
    except (json.JSONDecodeError, KeyError) as error:
        raise StorageError(f"{adapter_config} is damaged; {advice}") from error
    weights = folder / "adapter_model.safetensors"
    try:
        with safe_open(weights, "numpy"):
            pass
    except (OSError, SafetensorError) as error:
        raise StorageError(f"{weights} is missing or damaged; {advice}") from error
    tokenizer, base = load(base_name)
    return tokenizer, PeftModel.from_pretrained(base, str(folder)).merge_and_unload().eval()
