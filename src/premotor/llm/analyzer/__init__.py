"""The embedded analyzer: a small cross-encoder that compares a request with the account of a rehearsal.

It shares no weights and no training sentences with the planner. Importing this package does not import torch.
"""

from pathlib import Path

BASE_MODEL = "cross-encoder/nli-MiniLM2-L6-H768"
ADAPTER = Path(__file__).parent / "adapter"
"""The folder of the shipped weights."""
ADAPTER_FILE = "adapter_model.safetensors"

VERDICTS = (
    "accept",
    "wrong_object",
    "wrong_place",
    "wrong_amount",
    "wrong_action",
    "incomplete",
    "extra_step",
    "unclear",
)
"""The network's classes, in the order of its outputs."""
