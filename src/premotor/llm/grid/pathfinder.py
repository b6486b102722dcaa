"""Runs the tuned T5: freely, or as the scorer of a search over legal moves."""

import json
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from transformers.modeling_outputs import BaseModelOutput

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.llm import t5
from premotor.llm.grid import FORMAT, MAX_SIZE, notation
from premotor.tools.grid.legal_moves import search

_MAX_CELLS_A_SIDE = 10
"""A free answer is cut off at this many cells for each row of the grid."""


class Pathfinder:
    def __init__(self, folder: Path) -> None:
        if (found := json.loads((folder / "grid.json").read_text()).get("format")) != FORMAT:
            raise InputError(f"{folder / 'grid.json'} has format {found}; this version reads format {FORMAT}")
        self._tokenizer, self._model = t5.load_tuned(folder)
        self._lock = threading.Lock()
        self._rows, self._columns = (
            [self._tokenizer(word(index)).input_ids[0] for index in range(MAX_SIZE)]
            for word in (notation.row_word, notation.column_word)
        )

    def raw(self, puzzle: Puzzle) -> list[Cell] | None:
        """The one greedy answer, with no help from the rules."""
        with self._lock, torch.inference_mode():
            written = self._model.generate(
                **self._inputs(puzzle), max_new_tokens=2 * _MAX_CELLS_A_SIDE * puzzle.size + 1
            )
        answer = self._tokenizer.decode(written[0], skip_special_tokens=True).split()
        return notation.read(" ".join(answer[: len(answer) // 2 * 2]))

    def legal(self, puzzle: Puzzle, beam: int) -> list[Cell] | None:
        with self._lock, torch.inference_mode():
            encoded = self._model.encoder(**self._inputs(puzzle)).last_hidden_state
            return search(puzzle, _Scorer(self._model, encoded, self._rows, self._columns), beam)

    def _inputs(self, puzzle: Puzzle) -> Any:
        return self._tokenizer(notation.question(puzzle), return_tensors="pt")


class _Scorer:
    """One pass of the decoder for each move. A line of its batch is a path so far with the row of a next cell."""

    def __init__(self, model: Any, encoded: torch.Tensor, rows: list[int], columns: list[int]) -> None:
        self._model, self._encoded, self._rows, self._columns = model, encoded, rows, columns
        self._cache: Any = None
        self._lines: dict[tuple[tuple[Cell, ...], int], int] = {}

    def __call__(self, paths: Sequence[tuple[Cell, ...]]) -> list[float]:
        lines = {line: index for index, line in enumerate(dict.fromkeys((p[:-1], p[-1][0]) for p in paths))}
        tokens = [[self._columns[before[-1][1]], self._rows[row]] for before, row in lines]
        if self._cache is None:
            first = [self._model.config.decoder_start_token_id, self._rows[paths[0][0][0]]]
            tokens = [first + pair for pair in tokens]
        else:
            self._cache.reorder_cache(torch.tensor([self._lines[before[:-1], before[-1][0]] for before, _ in lines]))
        output = self._model(
            encoder_outputs=BaseModelOutput(last_hidden_state=self._encoded.expand(len(lines), -1, -1)),
            decoder_input_ids=torch.tensor(tokens),
            cache=self._cache,
            use_cache=True,
        )
        self._cache, self._lines = output.cache, lines
        scores = output.logits[:, -2:].float().log_softmax(-1)
        chosen = ((scores[lines[path[:-1], path[-1][0]]], path[-1]) for path in paths)
        return [float(pair[0, self._rows[row]] + pair[1, self._columns[column]]) for pair, (row, column) in chosen]


@lru_cache(maxsize=1)
def pathfinder(folder: Path) -> Pathfinder:
    return Pathfinder(folder)
