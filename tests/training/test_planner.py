"""The planner adapter's training data and training run."""

import hashlib
import re
from pathlib import Path
from random import Random

import pytest
import torch
import yaml
from langchain_core.messages import HumanMessage
from safetensors.torch import load_file
from support import ROOT
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from premotor.core.errors import InputError
from premotor.envs.ravens import tasks
from premotor.envs.scene_file import PAPER_TYPES
from premotor.evals.suites import analyzer
from premotor.evals.suites.multitalk.paper_dataset import REQUESTS
from premotor.language.grammar import FORMS, RANKS, Grammar
from premotor.llm import t5
from premotor.llm.factory import create_chat_model
from premotor.prompts import compact
from premotor.prompts.dialogue import turn
from premotor.training import checkpoints
from premotor.training.planner import held_out, recipe


@pytest.fixture(scope="module")
def shipped():
    """The first of the batches that the shipped adapter was trained on."""
    return [example for step in range(1, 61) for example in recipe.generate_batch(recipe.Recipe(), step)]


def test_every_test_request_is_dropped_from_the_training_data(shipped):
    cases = yaml.safe_load((ROOT / "src/premotor/evals/suites/everyday_cases.yaml").read_text())["cases"]
    everyday = [case["say"] for kind in cases.values() for case in kind]
    tested = [request for request in everyday if len(held_out.normalize_request(request).split()) > 3]
    tested += [request.format(name) for request in REQUESTS.values() for name in PAPER_TYPES]
    tested += [case["request"] for case in analyzer.load_cases()]
    tested += [tasks.sample_bowls_task(Random(0), "seen").request, "pack all the toy train objects in the brown box"]
    prompts = [
        compact.planner_prompt(Grammar("goals", {"mug_1": "mug"}), [turn("user", request)]) for request in tested
    ]
    assert len(prompts) > 300
    assert sum(not held_out.is_held_out(prompt) for prompt in prompts) == 0
    assert not [example for example in shipped if held_out.is_held_out(example.prompt)]
    assert len({request for example in shipped for request in held_out.extract_requests(example.prompt)}) > 8000


def test_the_data_covers_every_spoken_form(shipped):
    replies = "\n".join({example.reply for example in shipped})
    for form in (form for forms in FORMS.values() for form in forms if form.spoken and len(form.holes) < 5):
        if form.pattern.name in (*RANKS, "second") and form.pattern.args[0].name != "GROUP":
            continue  # Each rank has these forms, and each is too rare for the first batches to hold them all.
        assert re.search(re.sub(r"\{\d?\}", ".+", form.spoken), replies), form.spoken


def test_the_data_is_seeded():
    first, repeated, other = (recipe.generate_batch(recipe.Recipe(seed=seed), 1) for seed in (0, 0, 1))
    assert first == repeated != other


def test_the_seed_still_gives_the_same_data(shipped):
    """A change to the wording, or to the number or order of random draws, changes this digest."""
    text = "\n".join(f"{prompt}\t{reply}" for prompt, reply in shipped[:960])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "730d82fb07088f85"


def test_training_resumes_after_a_kill_and_its_adapter_loads(monkeypatch):
    torch.manual_seed(0)
    tiny = T5Config(d_model=16, d_ff=16, d_kv=4, num_heads=2, num_layers=4, decoder_start_token_id=0)
    T5ForConditionalGeneration(tiny).save_pretrained("tiny")
    AutoTokenizer.from_pretrained(t5.BASE).save_pretrained("tiny")
    monkeypatch.setattr(checkpoints, "SAVE_INTERVAL", 2)
    settings, steps = recipe.Recipe(steps=4, batch=8, base="tiny"), []

    def kill(step, loss):
        if step == 3:
            raise KeyboardInterrupt

    recipe.train(settings, Path("whole"), lambda *_: None)
    with pytest.raises(KeyboardInterrupt):
        recipe.train(settings, Path("killed"), kill)
    recipe.train(settings, Path("killed"), lambda step, loss: steps.append(step))
    whole, killed = (load_file(f"{folder}/adapter_model.safetensors") for folder in ("whole", "killed"))
    assert steps == [3, 4, 5]  # The last is the polish.
    assert all(torch.equal(whole[name], killed[name]) for name in whole)
    assert any(weight.any() for name, weight in whole.items() if "lora_B" in name)
    with pytest.raises(InputError, match="other settings"):
        recipe.train(recipe.Recipe(steps=9, base="tiny"), Path("whole"), lambda *_: None)
    answer = create_chat_model("embedded:whole").invoke([HumanMessage("table: mug.")], grammar=Grammar("goals", {}))
    assert answer.text == "ask(what)"  # A model that knows nothing is sure of nothing.
