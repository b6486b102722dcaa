"""A sub-goal generator from outside the package."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support import Scripted, at, scene_file

import premotor
from premotor.core.errors import InputError, ModelError
from premotor.robots.cameras.heightmap import SHAPE, HeightMap
from premotor.tools.subgoals.generation.factory import load_generator, resolve_generator
from premotor.tools.subgoals.generation.interface import MoveLayers

HEADER = "from dataclasses import replace\nfrom pathlib import Path\n"
BLANK = HeightMap(np.zeros((*SHAPE, 3), np.uint8), np.full(SHAPE, 0.04, np.float32))
NOWHERE = np.zeros(SHAPE, bool)
LAYERS = MoveLayers(BLANK, NOWHERE, BLANK, NOWHERE.astype(np.float32), BLANK, NOWHERE)


@pytest.fixture(autouse=True)
def fresh_imports(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    load_generator.cache_clear()
    yield
    sys.modules.pop("painter", None)
    load_generator.cache_clear()


def write_module(source):
    Path("painter.py").write_text(HEADER + source)
    return "painter.py:Painter"


def write_generator(body):
    return write_module(f"class Painter:\n    def imagine(self, layers, name, seed):\n        {body}\n")


@pytest.mark.usefixtures("no_report")
def test_a_run_imagines_with_the_users_class():
    generator = write_generator("Path('asked').write_text(f'{name}, {seed}'); return layers.pasted")
    scene = scene_file(("red block", 0.4, 0.2), ("blue bowl", 0.5, -0.2))
    model = Scripted(replies=["put(red_block_1, in(blue_bowl_1))", "done"])
    result = premotor.run("put it in", "plan-diffuser", scene=scene, model=model, generator=generator, approve=True)
    assert (result.outcome, Path("asked").read_text()) == ("done", "red block, 0")
    assert at(result.after[0], 0.5, -0.2, 0.015)


@pytest.mark.parametrize("name", ["painter.py:Painter", "painter:Painter"])
def test_a_resolved_name_works_from_another_folder(name, monkeypatch, tmp_path_factory):
    write_generator("return replace(layers.pasted, height=layers.pasted.height.astype(float))")
    resolved = resolve_generator(name)
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    assert resolve_generator(resolved) == resolved
    picture = load_generator(resolved).imagine(LAYERS, "red block", 0)
    assert picture.height.dtype == np.float32 and not picture.differs(BLANK).any()


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import no_such_library", "cannot load the generator painter:Painter: ModuleNotFoundError"),
        ("", "has no attribute 'Painter'"),
        ("def Painter(): ...", "must be a class, not a function"),
        ("class Painter: ...", r"lacks the method imagine\(layers, name, seed\)"),
        ("class Painter:\n    async def imagine(self, layers, name, seed): ...", "has an async imagine"),
    ],
)
def test_a_bad_class_is_named_before_a_thread_is_made(source, words):
    with pytest.raises(InputError, match=words):
        premotor.run("hi", "plan-diffuser", generator=write_module(source))
    assert not list(Path("home").glob("threads/*"))


@pytest.mark.parametrize(
    ("name", "words"),
    [("painter", "package.module:Class"), ("sd:one", "no generator"), ("absent.py:Painter", "no such file")],
)
def test_a_bad_name_is_named(name, words):
    with pytest.raises(InputError, match=words):
        resolve_generator(name)


def test_a_constructor_that_needs_arguments_is_named():
    name = write_module("class Painter:\n    def __init__(self, weights): ...\n    def imagine(self, *args): ...")
    with pytest.raises(ModelError, match="the generator painter:Painter did not start: TypeError"):
        load_generator(resolve_generator(name))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("raise ValueError('out of\\npaint')", "failed: ValueError: out of paint"),
        ("return layers.pasted.rgb", "must return a HeightMap, not ndarray"),
        ("return replace(layers.pasted, rgb=layers.pasted.rgb / 255)", "uint8 array .* not float64"),
        ("return replace(layers.pasted, rgb=layers.pasted.rgb[:64])", r"not uint8 of shape \(64, 352, 3\)"),
        ("return replace(layers.pasted, height=None)", "height as a float array .* not NoneType"),
        ("return replace(layers.pasted, height=layers.pasted.height * 1000)", "heights in metres"),
        ("return replace(layers.pasted, height=layers.pasted.height * float('nan'))", "not from nan"),
    ],
)
def test_a_bad_picture_gives_one_line(body, words):
    generator = load_generator(resolve_generator(write_generator(body)))
    with pytest.raises(ModelError, match=f"^the generator painter:Painter .*{words}") as raised:
        generator.imagine(LAYERS, "red block", 0)
    assert "\n" not in str(raised.value)


def test_the_interface_imports_no_heavy_library():
    code = "import sys, premotor.tools.subgoals.generation.interface; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "scipy", "mujoco", "diffusers"} & set(loaded)
