"""The data and the training runs of the inpainter and the policy."""

from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from premotor.envs.ravens import tasks
from premotor.tools.subgoals.generation import factory
from premotor.training import checkpoints
from premotor.training.pictures import inpainter, policy
from premotor.training.pictures.demonstrations import generate_demonstrations


def test_the_demonstrations_hold_no_unseen_colour_or_object():
    moved = [demo.start for demo in generate_demonstrations(0, 4)]
    assert len(moved) > 30
    assert {obj.colors[0] for obj in moved} <= set(tasks.COLOR_SPLITS["seen"])
    assert not {obj.type for obj in moved} & set(tasks.TYPE_SPLITS["unseen"])


@pytest.mark.parametrize("module", [inpainter, policy])
def test_training_resumes_after_a_kill_and_its_weights_load(module, monkeypatch):
    monkeypatch.setattr(checkpoints, "SAVE_INTERVAL", 2)
    recipe, name, steps = module.Recipe(steps=4, scenes=4), module.__name__.split(".")[-1], []

    def kill(step, loss):
        if step == 3:
            raise KeyboardInterrupt

    module.train(recipe, Path("whole"), lambda *_: None)
    with pytest.raises(KeyboardInterrupt):
        module.train(recipe, Path("killed"), kill)
    early = load_file(f"killed/{name}.safetensors")["stem.weight" if module is policy else "conv_out.weight"].clone()
    module.train(recipe, Path("killed"), lambda step, loss: steps.append(step))
    whole, killed = (load_file(f"{folder}/{name}.safetensors") for folder in ("whole", "killed"))
    assert steps == [3, 4]
    assert all(torch.allclose(whole[key], killed[key], atol=1e-6) for key in whole)
    assert not any(torch.equal(early, weight) for weight in killed.values())
    folder = factory.resolve_weights_folder("whole", name)
    assert factory.load_policy(folder) if module is policy else factory.load_generator(f"diffusion:{folder}")
