from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from premotor.envs.ravens import tasks
from premotor.tools.subgoals.generation import factory
from premotor.training import checkpoints
from premotor.training.pictures import inpainter, policy
from premotor.training.pictures.data import demonstrations


def test_the_demonstrations_hold_no_unseen_colour_or_object():
    moved = [demo.start for demo in demonstrations(0, 4)]
    assert len(moved) > 30
    assert {thing.colors[0] for thing in moved} <= set(tasks.COLOR_SPLITS["seen"])
    assert not {thing.type for thing in moved} & set(tasks.TYPE_SPLITS["unseen"])


@pytest.mark.parametrize("module", [inpainter, policy])
def test_training_resumes_after_a_kill_and_its_weights_load(module, monkeypatch):
    monkeypatch.setattr(checkpoints, "EVERY", 2)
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
    folder = factory.checked_folder("whole", name)
    assert factory.policy(folder) if module is policy else factory.generator(f"diffusion:{folder}")
