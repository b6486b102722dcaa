"""The TransporterNet baseline."""

import json
from pathlib import Path

from premotor.cli.main import main


def test_the_transporter_trains_and_is_scored_with_no_model(capsys):
    from premotor.training.pictures import transporter

    losses = []
    Path("weights").mkdir()
    transporter.train(transporter.Recipe(steps=60, scenes=3), Path("weights"), lambda _, loss: losses.append(loss))
    assert sum(losses[-10:]) < 0.8 * sum(losses[:10])
    command = ["eval", "bowls-seen", "--method", "transporter", "--policy", "weights", "--episodes", "1", "--json"]
    assert main(command) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["method"], summary["episodes"], summary["usage"]["calls"]) == ("transporter", 1, 0)
