"""Runs the T5 that was trained on rule variants. It is so small that the search needs no cache."""

from collections.abc import Sequence
from pathlib import Path

import torch

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.llm import t5
from premotor.llm.grid import variant_notation
from premotor.tools.compute import inference
from premotor.tools.grid.legal_moves import beam_search

_MAX_CELLS = 50
"""An unconstrained answer is cut off at this length."""


class VariantPathfinder:
    """A loaded model from `premotor train grid-variants`, with the methods of a `Pathfinder`."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer, self._model = t5.load_tuned(folder)

    def decode_raw(self, puzzle: Puzzle) -> list[Cell] | None:
        """Return the model's one greedy answer, with no help from the rules, or None if it is not a list of cells."""
        with inference():
            tokens = self._model.generate(self._tokenize(puzzle), max_new_tokens=_MAX_CELLS)
        return variant_notation.parse_cells(self._tokenizer.decode(tokens[0], skip_special_tokens=True))

    def decode_legal(self, puzzle: Puzzle, beam: int) -> list[Cell] | None:
        """Return the solution that a search over legal moves finds with `beam` paths, or None if it finds none."""
        prompt = self._tokenize(puzzle)

        def score_last_cells(paths: Sequence[tuple[Cell, ...]]) -> list[float]:
            words = [variant_notation.format_cells(path).split() for path in paths]
            labels = torch.tensor([self._tokenizer.convert_tokens_to_ids(path) for path in words])
            logits = self._model(prompt.expand(len(paths), -1), labels=labels).logits[:, -1]
            return list(map(float, logits.float().log_softmax(-1).gather(1, labels[:, -1:])))

        with inference():
            return beam_search(puzzle, score_last_cells, beam)

    def _tokenize(self, puzzle: Puzzle) -> torch.Tensor:
        if puzzle.size != (size := variant_notation.SIZE):
            raise InputError(
                f"a model that was trained on rule variants reads only {size} x {size} grids, "
                f"not {puzzle.size} x {puzzle.size}"
            )
        return torch.tensor([self._tokenizer(variant_notation.format_puzzle(puzzle)).input_ids])
