"""Arguments of the wrong type, and mistyped model folders."""

from pathlib import Path

import numpy as np
import pytest

import premotor

NAMES = "method scene objects seed model base_url timeout style generator policy approve out thread database detector"


@pytest.mark.parametrize("value", [{"objects": []}, ["a.yaml"], b"a.yaml", np.ones(1), object()], ids=type)
@pytest.mark.parametrize("name", [*NAMES.split(), "capture", "robot", "camera"])
def test_run_refuses_a_value_of_the_wrong_type(name, value):
    with pytest.raises(premotor.InputError):
        premotor.run("hello", **{name: value})
    assert not Path("home").exists()


@pytest.mark.parametrize("given", [{"answers": 5}, {"reject": False}, {"edit": 2}, {"objects": {}}, {"database": 5}])
def test_so_does_resume(given):
    with pytest.raises(premotor.InputError, match="must be"):
        premotor.resume("abc", **given)


@pytest.mark.parametrize(
    "given",
    [{"model": "embedded:half"}, {"detector": "default+sam:./weights/sam"}, {"detector": "grounded-sam:/no/dino,a/b"}],
)
def test_a_mistyped_model_folder_is_named(given):
    Path("half").mkdir()
    Path("half/adapter_model.safetensors").touch()
    with pytest.raises(premotor.InputError, match=r"half holds no adapter|(sam|dino) is neither a folder"):
        premotor.run("hello", **given)
