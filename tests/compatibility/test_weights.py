"""Weights and training checkpoints that the released commit wrote still load."""

import hashlib
from pathlib import Path

import pytest
import safetensors.torch
from support import Scripted, at

import premotor
from premotor.training.pictures import policy


def test_the_released_adapters_and_networks_still_ship(released):
    """An evaluation's log names the digests of these files, and can be continued only with the same ones."""
    files = Path(premotor.__file__).parent.rglob("*.safetensors")
    digests = {hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    assert [name for name, digest in released["shipped_weights"].items() if digest not in digests] == []


@pytest.mark.usefixtures("no_report")
def test_a_trained_policy_moves_the_arm(released, monkeypatch):
    load_file, loaded = safetensors.torch.load_file, []

    def load_and_record(file, *args, **options):
        loaded.append(Path(file))
        return load_file(file, *args, **options)

    monkeypatch.setattr(safetensors.torch, "load_file", load_and_record)
    model = Scripted(replies=["put(red_block_1, in(blue_bowl_1))", "done"])
    scene = "scenes/plan-diffuser.json"
    result = premotor.run("do it", "plan-diffuser", scene=scene, policy="policy", model=model, approve=True)
    assert result.outcome == released["policy"]["outcome"] == "done"
    assert at(result.after[0], 0.6, -0.2, within=0.03)
    assert Path("policy/policy.safetensors").resolve() in loaded


def test_a_killed_training_continues_with_the_released_losses(released):
    losses = {}
    policy.train(policy.Recipe(**released["policy"]["recipe"]), Path("policy"), losses.__setitem__)
    expected = {int(step): loss for step, loss in released["policy"]["remaining_losses"].items()}
    assert losses == pytest.approx(expected, rel=0.01)
