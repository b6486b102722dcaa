"""Loading pretrained models from an incomplete cache."""

import shutil
from pathlib import Path

from huggingface_hub import constants, hf_hub_download
from transformers import AutoTokenizer

from premotor.llm.t5 import BASE
from premotor.tools.model_hub import load_pretrained


def test_a_cache_with_the_model_but_not_its_tokenizer_gives_the_whole_tokenizer(tmp_path, monkeypatch):
    config = Path(hf_hub_download(BASE, "config.json"))
    repository = tmp_path / config.parents[2].name
    (snapshot := repository / "snapshots" / config.parent.name).mkdir(parents=True)
    shutil.copy(config, snapshot)
    shutil.copytree(config.parents[2] / "refs", repository / "refs")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    assert len(load_pretrained(AutoTokenizer, BASE, "tokenizer.json")) > 32_000
    assert (snapshot / "tokenizer.json").exists()
