"""Loads a T5 model with transformers, in the form that is fastest on this machine."""

from pathlib import Path

import torch
from peft import PeftModel
from transformers import AutoTokenizer, PreTrainedTokenizerBase, T5ForConditionalGeneration

from premotor.llm.adapter_files import BASE_KEY, CONFIG_FILE, read_adapter_config
from premotor.tools.compute import choose_dtype
from premotor.tools.model_hub import PINNED, WEIGHTS_FILE, load_pretrained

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
        WEIGHTS_FILE if name in PINNED else "config.json",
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
    if not (folder / CONFIG_FILE).is_file():
        return load(str(folder))
    tokenizer, base = load(read_adapter_config(folder)[BASE_KEY])
    return tokenizer, PeftModel.from_pretrained(base, str(folder)).merge_and_unload().eval()
