"""Loads a T5 model in the form that is fastest on this machine, for training and for use."""

from typing import Any

import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration

from premotor.tools.hub import best_dtype, pretrained

BASE = "google/flan-t5-base"


def load(name: str, device: str = "cpu") -> tuple[Any, Any]:
    """The tokenizer and the model."""
    model = pretrained(
        T5ForConditionalGeneration,
        name,
        dtype=best_dtype(device),
        attn_implementation="eager",
        dropout_rate=0.0,
    )
    model.config.tie_word_embeddings = model.lm_head.weight is model.shared.weight
    for module in model.modules():
        if type(getattr(module, "act", None)).__name__ == "NewGELUActivation":
            module.act = torch.nn.GELU("tanh")  # the same function, in one kernel
    return pretrained(AutoTokenizer, name, "tokenizer.json"), model.to(device)
