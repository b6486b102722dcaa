"""Runs the tuned T5 on a puzzle: unconstrained, or as the scorer of a beam search over legal moves."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import torch
from transformers import BatchEncoding, Cache, T5ForConditionalGeneration
from transformers.modeling_outputs import BaseModelOutput

from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.llm import t5
from premotor.llm.grid import MAX_SIZE, notation
from premotor.llm.grid.metadata import read_metadata
from premotor.llm.grid.variant_pathfinder import VariantPathfinder
from premotor.tools.compute import inference
from premotor.tools.grid.legal_moves import beam_search

_MAX_CELLS_PER_ROW = 10
"""An unconstrained answer is cut off at this many cells for each row of the grid."""

_TOKENS_PER_CELL = 2
"""One for the row and one for the column."""

_Prefix = tuple[tuple[Cell, ...], int]
"""A path and the row of its next cell: all that the decoder has read when it predicts that cell's column."""


class Pathfinder:
    """A loaded grid model. Threads may share it; their calls take turns."""

    def __init__(self, folder: Path) -> None:
        """Load the weights in `folder`. Raises `InputError` if they have a format that this version does not read."""
        read_metadata(folder)
        self._tokenizer, self._model = t5.load_tuned(folder)
        self._lock = threading.Lock()
        self._row_tokens = [self._token_of(notation.format_row(index)) for index in range(MAX_SIZE)]
        self._column_tokens = [self._token_of(notation.format_column(index)) for index in range(MAX_SIZE)]

    def decode_raw(self, puzzle: Puzzle) -> list[Cell] | None:
        """Return the model's one greedy answer, with no help from the rules, or None if it is not a list of cells."""
        max_tokens = _TOKENS_PER_CELL * _MAX_CELLS_PER_ROW * puzzle.size + 1
        with self._lock, inference():
            tokens = self._model.generate(**self._tokenize(puzzle), max_new_tokens=max_tokens)
        words = self._tokenizer.decode(tokens[0], skip_special_tokens=True).split()
        if len(words) % _TOKENS_PER_CELL:  # The answer was cut off in the middle of a cell.
            words.pop()
        return notation.parse_cells(" ".join(words))

    def decode_legal(self, puzzle: Puzzle, beam: int) -> list[Cell] | None:
        """Return the solution that a search over legal moves finds with `beam` paths, or None if it finds none."""
        with self._lock, inference():
            return beam_search(puzzle, self._make_scorer(puzzle), beam)

    def _token_of(self, word: str) -> int:
        return self._tokenizer(word).input_ids[0]

    def _tokenize(self, puzzle: Puzzle) -> BatchEncoding:
        return self._tokenizer(notation.format_puzzle(puzzle), return_tensors="pt")

    def _make_scorer(self, puzzle: Puzzle) -> "_MoveScorer":
        encoded = self._model.encoder(**self._tokenize(puzzle)).last_hidden_state
        return _MoveScorer(self._model, encoded, self._row_tokens, self._column_tokens)


class _MoveScorer:
    """Scores all the candidate moves of one search step in a single cached pass of the decoder.

    The batch has one sequence for each `_Prefix`. The pass feeds it two tokens, the column of the path's last cell and
    the row of the next one. The first output then scores that row, and the second scores every column in it.
    """

    def __init__(
        self, model: T5ForConditionalGeneration, encoded: torch.Tensor, row_tokens: list[int], column_tokens: list[int]
    ) -> None:
        self._model = model
        self._encoded = encoded
        self._row_tokens = row_tokens
        self._column_tokens = column_tokens
        self._cache: Cache | None = None
        self._cache_indices: dict[_Prefix, int] = {}

    def __call__(self, paths: Sequence[tuple[Cell, ...]]) -> list[float]:
        prefixes = dict.fromkeys(_prefix_of(path) for path in paths)
        batch_indices = {prefix: index for index, prefix in enumerate(prefixes)}
        tokens = [[self._column_tokens[before[-1][1]], self._row_tokens[row]] for before, row in prefixes]
        if self._cache is None:
            start_row = paths[0][0][0]
            opening = [self._model.config.decoder_start_token_id, self._row_tokens[start_row]]
            tokens = [opening + pair for pair in tokens]
        else:
            parents = [self._cache_indices[_prefix_of(before)] for before, _ in prefixes]
            self._cache.reorder_cache(torch.tensor(parents))

        output = self._model(
            encoder_outputs=BaseModelOutput(last_hidden_state=self._encoded.expand(len(prefixes), -1, -1)),
            decoder_input_ids=torch.tensor(tokens),
            cache=self._cache,
            use_cache=True,
        )
        self._cache = output.cache
        self._cache_indices = batch_indices

        log_probabilities = output.logits[:, -_TOKENS_PER_CELL:].float().log_softmax(-1)
        scores = []
        for path in paths:
            row, column = path[-1]
            row_scores, column_scores = log_probabilities[batch_indices[_prefix_of(path)]]
            scores.append(float(row_scores[self._row_tokens[row]] + column_scores[self._column_tokens[column]]))
        return scores


def _prefix_of(path: tuple[Cell, ...]) -> _Prefix:
    return path[:-1], path[-1][0]


@lru_cache(maxsize=1)
def load_pathfinder(folder: Path) -> Pathfinder | VariantPathfinder:
    """Return the grid model in a folder. The most recent one stays in memory."""
    return VariantPathfinder(folder) if read_metadata(folder).notation == "variants" else Pathfinder(folder)
