"""Trains the embedded analyzer's adapter. `premotor train analyzer` runs it."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, cast

import torch
from safetensors.torch import save
from torch.nn import functional

from premotor.core.files import write_atomically
from premotor.llm.analyzer import ADAPTER_FILE, VERDICTS
from premotor.llm.analyzer.encoding import EncodedPair, PairEncoder
from premotor.llm.analyzer.network import CrossEncoder
from premotor.tools.compute import choose_dtype
from premotor.training import checkpoints
from premotor.training.analyzer.pairs import draw_pairs
from premotor.training.schedule import fraction_of_peak

_CHECKPOINT_FILE = "checkpoint.pt"
_WARM_UP_FRACTION = 0.03
_HINT_RATE_FACTOR = 15.0
"""The hints' embeddings start at zero and must grow to the size of a word's, so they learn this much faster."""
_REASON_WEIGHT = 0.3
"""Of the loss on the reason for an objection, beside that on whether to object."""
_BATCHES_PER_POOL = 25
"""This many batches are sorted together by length and divided anew, since padding costs as much as text."""

_Example = tuple[EncodedPair, int]
"""A pair, and the index of its verdict."""


@dataclass(frozen=True)
class Recipe:
    """The settings of a run. The defaults made the shipped weights.

    Attributes:
        steps: The number of batches.
        batch: The number of pairs in a batch.
        rank: The rank of the LoRA adapter.
        learning_rate: The peak of the schedule.
        seed: Decides the data and the adapter's initial weights.
    """

    steps: int = 2300
    batch: int = 16
    rank: int = 16
    learning_rate: float = 6e-4
    seed: int = 0


def train(recipe: Recipe, out: Path, on_step: checkpoints.StepCallback) -> None:
    """Train on the CPU, from the checkpoint in `out` if there is one, and write the adapter there.

    Raises:
        InputError: If that checkpoint was made with other settings.
    """
    saved = cast(dict[str, Any] | None, checkpoints.restore(out / _CHECKPOINT_FILE, asdict(recipe)))
    torch.manual_seed(recipe.seed)
    network, encoder = CrossEncoder(choose_dtype("cpu")), PairEncoder()
    weights = saved["weights"] if saved else network.create_adapter(recipe.rank)
    network.adapter = {name: weight.requires_grad_() for name, weight in weights.items()}
    groups = [{"params": [weights["hints"]]}, {"params": [weights[name] for name in weights if name != "hints"]}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    if saved:
        optimizer.load_state_dict(saved["adam"])

    for step in range(saved["step"] + 1 if saved else 1, recipe.steps + 1):
        fraction = fraction_of_peak(step, recipe.steps, _WARM_UP_FRACTION)
        for group, factor in zip(optimizer.param_groups, (_HINT_RATE_FACTOR, 1.0), strict=True):
            group["lr"] = recipe.learning_rate * factor * fraction
        pool, index = divmod(step - 1, _BATCHES_PER_POOL)
        pairs, verdicts = zip(*_draw_pool(recipe, encoder, pool)[index], strict=True)
        loss = _compute_loss(network.score(pairs), torch.tensor(verdicts))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if checkpoints.is_due(step, recipe.steps):
            state = {"step": step, "weights": weights, "adam": optimizer.state_dict()}
            checkpoints.save(out / _CHECKPOINT_FILE, asdict(recipe), state)
        on_step(step, loss.item())
    write_atomically(out / ADAPTER_FILE, save({name: weight.detach().half() for name, weight in weights.items()}))


@lru_cache(maxsize=1)
def _draw_pool(recipe: Recipe, encoder: PairEncoder, pool: int) -> list[list[_Example]]:
    """Draw a pool's batches. The pairs of one request stay together, so that a batch shows what tells them apart."""
    rng = Random(f"{recipe.seed} {pool}")
    requests: list[list[_Example]] = []
    while sum(map(len, requests)) < recipe.batch * _BATCHES_PER_POOL:
        pairs = draw_pairs(rng)
        requests.append([(encoder.encode(pair.request, pair.account), VERDICTS.index(pair.verdict)) for pair in pairs])
    requests.sort(key=lambda examples: max(len(pair.tokens) for pair, _ in examples))
    examples = [example for request in requests for example in request]
    batches = [examples[index * recipe.batch :][: recipe.batch] for index in range(_BATCHES_PER_POOL)]
    return rng.sample(batches, len(batches))


def _compute_loss(logits: torch.Tensor, verdicts: torch.Tensor) -> torch.Tensor:
    """Return the cross-entropy of accepting or not, plus that of the reason among the objections."""
    is_wrong = verdicts > 0
    margin = logits[:, 1:].logsumexp(dim=1) - logits[:, 0]
    reasons = functional.cross_entropy(logits[is_wrong, 1:], verdicts[is_wrong] - 1, reduction="sum")
    return functional.binary_cross_entropy_with_logits(margin, is_wrong.float()) + _REASON_WEIGHT * reasons / len(
        logits
    )
