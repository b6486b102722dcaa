"""Loads a T5 model in the form that is fastest on this machine, for training and for use."""

import json
from pathlib import Path
from typing import Any

import torch
from peft import PeftModel
from transformers import AutoTokenizer, T5ForConditionalGeneration

from premotor.tools.model_hub import best_dtype, pretrained

BASE = "google/flan-t5-base"


def load(name: str, device: str = "cpu", dropout: float = 0.0) -> tuple[Any, Any]:
    """The tokenizer and the model."""
    model = pretrained(
        T5ForConditionalGeneration,
        name,
        dtype=best_dtype(device),
        attn_implementation="eager",
        dropout_rate=dropout,
    )
    model.config.tie_word_embeddings = model.lm_head.weight is model.shared.weight
    for module in model.modules():
        if type(getattr(module, "act", None)).__name__ == "NewGELUActivation":
            module.act = torch.nn.GELU("tanh")  # the same function, in one kernel
    return pretrained(AutoTokenizer, name, "tokenizer.json"), model.to(device)


def load_tuned(folder: Path) -> tuple[Any, Any]:
    """From a LoRA adapter, merged into its base, or from a whole model."""
    if not (config := folder / "adapter_config.json").is_file():
        return load(str(folder))
    tokenizer, model = load(json.loads(config.read_text())["base_model_name_or_path"])
    return tokenizer, PeftModel.from_pretrained(model, str(folder)).merge_and_unload().eval()
