"""The planner's own T5 code, held to the results of transformers and peft."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from peft import LoraConfig, get_peft_model
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from premotor.core.errors import InputError
from premotor.llm import t5
from premotor.llm.embedded import ADAPTER
from premotor.llm.t5_runtime import merging
from premotor.llm.t5_runtime.search import beam_search, greedy_search
from premotor.tools.model_hub import load_pretrained

PROMPT = "table: apple, soup can, 2 red block. " + "user: swap the apple and the can, then the left block. " * 12
END = 1


@pytest.fixture
def float32(monkeypatch):
    for module in (t5, merging):
        monkeypatch.setattr(module, "choose_dtype", lambda _: torch.float32)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/premotor/planner"


def tiny_adapter(name, seed=0, **config):
    torch.manual_seed(seed)
    sizes = {"d_model": 16, "d_ff": 16, "d_kv": 4, "num_heads": 2, "num_layers": 2, "decoder_start_token_id": 0}
    T5ForConditionalGeneration(T5Config(**sizes, **config)).save_pretrained(f"{name}-base")
    load_pretrained(AutoTokenizer, t5.BASE, "tokenizer.json").save_pretrained(f"{name}-base")
    base = T5ForConditionalGeneration.from_pretrained(f"{name}-base")
    get_peft_model(base, LoraConfig(target_modules=["q", "wo"], init_lora_weights=False)).save_pretrained(name)
    return Path(name)


def assert_same_scores(folder, tolerance):
    """The prompt is longer than the greatest relative distance, and the reply is decoded in two parts."""
    tokenizer, model = merging.load_merged(folder)
    prompt, reply = tokenizer.encode(PROMPT).ids, [0, *tokenizer.encode("swap apple and soup can").ids]
    assert len(prompt) > 128
    with torch.inference_mode():
        first, state = model.decode([reply[:2]], model.encode(prompt))
        rest, _ = model.decode([reply[2:]] * 2, state.select([0, 0]))
        logits = t5.load_tuned(folder)[1](torch.tensor([prompt]), decoder_input_ids=torch.tensor([reply])).logits
    torch.testing.assert_close(torch.cat([first, rest[1:]], 1), logits.log_softmax(-1), atol=tolerance, rtol=0)


def test_the_shipped_planner_scores_as_in_transformers(float32, monkeypatch):
    monkeypatch.setattr(merging, "_merge_with_peft", None)
    assert_same_scores(ADAPTER, 2e-3)


@pytest.mark.parametrize("config", [{}, {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False}])
def test_an_adapter_on_another_base_scores_as_in_transformers(config, float32, cache):
    assert_same_scores(tiny_adapter("own", **config), 1e-4)


@pytest.fixture(scope="module")
def tokenizers():
    own, _ = merging.load_merged(ADAPTER)
    own.encode_special_tokens = True
    return own, load_pretrained(AutoTokenizer, t5.BASE, "tokenizer.json")


@given(st.lists(st.sampled_from(["apple", " ", "  ", "\n", "\t", "</s>", "0.45", ",", "é", "杯", "-"]) | st.text()))
def test_any_text_is_split_as_in_training(tokenizers, parts):
    own, reference = tokenizers
    assert own.encode("".join(parts)).ids == reference("".join(parts), split_special_tokens=True).input_ids


@pytest.mark.parametrize("beams", [1, 4])
def test_the_search_finds_what_transformers_finds(beams, float32, cache):
    folder, vocabulary = tiny_adapter("own"), list(range(2, 12))
    (_, model), (_, reference) = merging.load_merged(folder), t5.load_tuned(folder)

    def allowed(tokens):
        return [END] if len(tokens) == 5 else vocabulary

    for prompt in ([5, 9, END], [300, 17, 4000, END], [70, END]):
        with torch.inference_mode():
            found, *_ = beam_search(
                model, model.encode(prompt), lambda tokens, _: allowed(tokens), end_token=END, beams=beams, max_tokens=9
            )
        expected = reference.generate(
            torch.tensor([prompt]),
            num_beams=beams,
            max_new_tokens=9,
            prefix_allowed_tokens_fn=lambda _, tokens: allowed(tokens[1:]),
            **({"length_penalty": 0.0} if beams > 1 else {}),
        )
        assert found.tokens == expected[0, 1:].tolist()


@pytest.mark.parametrize("max_tokens", [5, 20])
def test_guesses_do_not_change_what_the_greedy_search_finds(max_tokens, float32, cache):
    _, model = merging.load_merged(tiny_adapter("own"))
    state, limits = model.encode([5, 9, END]), {"end_token": END, "max_tokens": max_tokens}

    def allowed(tokens, scores):
        unused = [token for token in range(2, 12) if token not in tokens] or [END]
        return sorted(unused, key=lambda token: -scores[token])

    expected = beam_search(model, state, allowed, beams=1, **limits)[0]
    right = expected.tokens
    for guess in (
        lambda _: [],
        lambda _: [3, 3],
        lambda done: right[len(done) :][:3],
        lambda done: [right[len(done)], 0],
    ):
        found = greedy_search(model, state, allowed, guess, **limits)
        assert found.tokens == right and found.log_probability == pytest.approx(expected.log_probability, abs=1e-3)


def test_a_merged_model_is_reused_until_its_adapter_changes(cache, monkeypatch):
    folder = tiny_adapter("own")
    merging.load_merged(folder)
    (file,) = cache.iterdir()
    with monkeypatch.context() as patch:
        patch.setattr(merging, "_merge_with_peft", None)
        before = merging.load_merged(folder)[1].weights["encoder.block.0.layer.0.SelfAttention.q.weight"].clone()

    file.write_bytes(file.read_bytes()[:1000])
    assert merging.load_merged(folder)[1].weights["encoder.block.0.layer.0.SelfAttention.q.weight"].equal(before)
    for seed in (1, 2):
        shutil.copy(tiny_adapter("other", seed) / "adapter_model.safetensors", folder)
        assert (
            not merging.load_merged(folder)[1].weights["encoder.block.0.layer.0.SelfAttention.q.weight"].equal(before)
        )
    assert len(list(cache.iterdir())) == 2


def test_a_cache_that_cannot_be_written_costs_only_time(cache):
    cache.parent.mkdir(parents=True)
    cache.write_text("a file in the folder's place")
    tokenizer, model = merging.load_merged(tiny_adapter("own"))
    assert len(model.encode(tokenizer.encode("apple").ids).prompt) == 2


def test_an_adapter_for_another_size_is_named(cache):
    folder = shutil.copytree(ADAPTER, Path("own"))
    config = json.loads((folder / "adapter_config.json").read_text())
    (folder / "adapter_config.json").write_text(
        json.dumps(config | {"base_model_name_or_path": "google/flan-t5-small"})
    )
    with pytest.raises(InputError, match="does not fit its base"):
        merging.load_merged(folder)
