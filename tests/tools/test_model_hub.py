"""Loading pretrained models at their pinned revisions, from an incomplete cache and from folders."""

import json
import shutil
from pathlib import Path

import pytest
from huggingface_hub import constants, hf_hub_download
from transformers import AutoConfig, AutoTokenizer

from premotor.core.errors import InputError
from premotor.llm import analyzer, embedded, grid
from premotor.llm.t5 import BASE
from premotor.tools.model_hub import REVISIONS, fetch, load_pretrained
from premotor.tools.perception.model_fitting import dinov2
from premotor.tools.perception.naming import siglip
from premotor.tools.perception.segmentation import sam2


def test_a_cache_with_the_model_but_not_its_tokenizer_gives_the_whole_tokenizer(tmp_path, monkeypatch):
    config = Path(hf_hub_download(BASE, "config.json", revision=REVISIONS[BASE]))
    repository = tmp_path / config.parents[2].name
    (snapshot := repository / "snapshots" / config.parent.name).mkdir(parents=True)
    shutil.copy(config, snapshot)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    assert len(load_pretrained(AutoTokenizer, BASE, "tokenizer.json")) > 32_000
    assert (snapshot / "tokenizer.json").exists()


def test_every_default_model_is_pinned():
    configs = [json.loads((folder / "adapter_config.json").read_text()) for folder in (embedded.ADAPTER, grid.ADAPTER)]
    bases = {config["base_model_name_or_path"] for config in configs}
    assert bases | {analyzer.BASE_MODEL, dinov2.MODEL, siglip.MODEL, sam2.MODEL} == set(REVISIONS)


def test_a_newer_commit_in_the_cache_is_not_used(tmp_path, monkeypatch):
    repository, newer = tmp_path / f"models--{BASE.replace('/', '--')}", "f" * 40
    for revision, layers in ((REVISIONS[BASE], 12), (newer, 3)):
        (snapshot := repository / "snapshots" / revision).mkdir(parents=True)
        (snapshot / "config.json").write_text(json.dumps({"model_type": "t5", "num_layers": layers}))
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(newer)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    assert load_pretrained(AutoConfig, BASE).num_layers == 12


@pytest.mark.parametrize("name", ["./missing", "/no/such/folder", "."])
def test_a_folder_with_no_model_is_named(name):
    with pytest.raises(InputError, match=r"is neither a folder|holds no usable model"):
        load_pretrained(AutoConfig, name)


def test_a_download_shows_its_size_and_its_progress_once(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("premotor.tools.model_hub._PROGRESS_STEP", 40_000_000)
    file = fetch(dinov2.MODEL)
    notice, *progress = capsys.readouterr().err.splitlines()
    assert f"{dinov2.MODEL}, {round(file.stat().st_size / 1e6)} MB" in notice
    assert progress and all(line.endswith(" of 88 MB") for line in progress)
    assert fetch(dinov2.MODEL) == file and not capsys.readouterr().err
