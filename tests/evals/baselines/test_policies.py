"""The TransporterNet and CLIPort baselines."""

import json
from importlib import import_module
from pathlib import Path

import pytest
import torch

from premotor.cli.main import main
from premotor.tools.subgoals.cliport import Cliport


@pytest.mark.parametrize("method", ["transporter", "cliport"])
def test_a_baseline_trains_with_a_learning_curve_and_is_scored_with_no_chat_model(method, capsys):
    training, losses = import_module(f"premotor.training.pictures.{method}"), []
    training.train(training.Recipe(steps=60, scenes=2), Path("weights"), lambda _, loss: losses.append(loss))
    assert sum(losses[-10:]) < 0.8 * sum(losses[:10])
    assert [point["step"] for point in json.loads(Path(f"weights/{method}-curve.json").read_text())["points"]] == [
        50,
        60,
    ]
    assert main(["eval", "bowls-seen", "--method", method, "--policy", "weights", "--episodes", "1", "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["method"], summary["episodes"], summary["usage"]["calls"]) == (method, 1, 0)


def test_cliports_pick_depends_on_both_streams_and_on_the_request():
    torch.manual_seed(0)
    inputs = [torch.randn(shape, requires_grad=True) for shape in ((4, 32, 32), (768, 2, 2), (768,))]
    Cliport()(*inputs)[0].square().sum().backward()
    assert all(tensor.grad.abs().sum() > 0 for tensor in inputs)
