import re
from itertools import islice
from pathlib import Path

import pytest
import torch
from langchain_core.messages import HumanMessage
from safetensors.torch import load_file
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from premotor.envs.scene_file import PAPER_TYPES
from premotor.errors import InputError
from premotor.evals import analyzer, multitalk
from premotor.models import t5
from premotor.models.factory import chat_model
from premotor.plan.grammar import FORMS, Grammar
from premotor.training import checkpoints
from premotor.training.planner import recipe
from premotor.training.planner.dialogues import examples


@pytest.fixture(scope="module")
def shipped():
    """Every example that the shipped adapter was trained on."""
    batches = recipe.batches(recipe.Recipe(), AutoTokenizer.from_pretrained(t5.BASE))
    return [example for batch in islice(batches, recipe.Recipe().total) for example in batch]


def words(text):
    return " ".join(re.findall(r"[a-z]+|[\d.]*\d", text.lower()))


def test_no_test_request_is_in_the_training_data(shipped):
    trained = {
        words(re.split(r" (?:robot|plan|insists|now): | looked\.", e.prompt.split("user: ")[1])[0]) for e in shipped
    }
    tested = [request.format(name) for request in multitalk.REQUESTS.values() for name in PAPER_TYPES]
    assert len(trained) > 15_000
    assert not trained & {words(request) for request in tested + [case["request"] for case in analyzer.cases()]}
    assert not [
        text
        for text in trained
        if re.fullmatch(r"put the \w+ blocks in a \w+ bowl|pack all the .* objects in the brown box", text)
    ]


def test_the_data_covers_every_spoken_form(shipped):
    replies = "\n".join({example.reply for example in shipped})
    for form in (form for forms in FORMS.values() for form in forms if form.spoken and len(form.holes) < 5):
        assert re.search(re.sub(r"\{\d?\}", ".+", form.spoken), replies), form.spoken


def test_the_data_is_seeded():
    a, b, c = (list(islice(examples(seed, True), 30)) for seed in (0, 0, 1))
    assert a == b != c


def test_training_resumes_after_a_kill_and_its_adapter_loads(monkeypatch):
    torch.manual_seed(0)
    tiny = T5Config(d_model=16, d_ff=16, d_kv=4, num_heads=2, num_layers=4, decoder_start_token_id=0)
    T5ForConditionalGeneration(tiny).save_pretrained("tiny")
    AutoTokenizer.from_pretrained(t5.BASE).save_pretrained("tiny")
    monkeypatch.setattr(checkpoints, "EVERY", 2)
    settings, steps = recipe.Recipe(steps=4, base="tiny"), []

    def kill(step, loss):
        if step == 3:
            raise KeyboardInterrupt

    recipe.train(settings, Path("whole"), lambda *_: None)
    with pytest.raises(KeyboardInterrupt):
        recipe.train(settings, Path("killed"), kill)
    recipe.train(settings, Path("killed"), lambda step, loss: steps.append(step))
    whole, killed = (load_file(f"{folder}/adapter_model.safetensors") for folder in ("whole", "killed"))
    assert steps == [3, 4]
    assert all(torch.equal(whole[name], killed[name]) for name in whole)
    assert any(weight.any() for name, weight in whole.items() if "lora_B" in name)
    with pytest.raises(InputError, match="other settings"):
        recipe.train(recipe.Recipe(steps=9, base="tiny"), Path("whole"), lambda *_: None)
    answer = chat_model("embedded:whole").invoke([HumanMessage("table: mug.")], grammar=Grammar("goals", {}))
    assert answer.text == "ask(what)"  # A model that knows nothing is sure of nothing.
