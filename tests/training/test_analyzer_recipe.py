"""The analyzer's training pairs and its recipe."""

from pathlib import Path
from random import Random

import pytest

from premotor.llm.analyzer import ADAPTER_FILE, VERDICTS
from premotor.llm.analyzer.judge import Judge
from premotor.training import checkpoints
from premotor.training.analyzer.pairs import draw_pairs
from premotor.training.analyzer.recipe import Recipe, train
from premotor.training.analyzer.sentences import load_lines
from premotor.training.overlap import is_near_copy


def test_the_pairs_are_varied_worded_and_no_copies_of_a_suite():
    rng = Random(0)
    pairs = [pair for _ in range(500) for pair in draw_pairs(rng)]
    assert len({line.words for lines in load_lines().values() for line in lines}) >= 1200
    assert {pair.verdict for pair in pairs} == set(VERDICTS)
    assert all(pair.account["is_familiar"] for pair in pairs)
    assert not any(is_near_copy(text) for pair in pairs for text in (*pair.request.turns, pair.request.earlier))


def test_an_interrupted_run_ends_with_the_same_weights(monkeypatch):
    def interrupt(step, loss):
        if step == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(checkpoints, "SAVE_INTERVAL", 2)
    recipe, steps = Recipe(steps=3, batch=2, rank=2), []
    train(recipe, Path("whole"), lambda *_: None)
    with pytest.raises(KeyboardInterrupt):
        train(recipe, Path("resumed"), interrupt)
    train(recipe, Path("resumed"), lambda step, _: steps.append(step))
    assert steps == [3]
    assert (Path("resumed") / ADAPTER_FILE).read_bytes() == (Path("whole") / ADAPTER_FILE).read_bytes()
    Judge(Path("resumed"))
