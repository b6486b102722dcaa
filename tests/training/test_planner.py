"""The planner's training data and recipe."""

import hashlib
from pathlib import Path
from random import Random

import pytest
import torch
from safetensors.torch import load_file
from support import scene
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from premotor.core.errors import InputError
from premotor.language.phrased.notation import rules
from premotor.llm import t5
from premotor.llm.client import Client
from premotor.llm.factory import create_chat_model
from premotor.prompts import roles
from premotor.prompts.dialogue import turn
from premotor.training import checkpoints, packing
from premotor.training.planner import recipe, substitution
from premotor.training.planner.check_corpus import find_faults
from premotor.training.planner.lines import CORPUS, Line, load_corpus


@pytest.mark.parametrize("file", sorted(CORPUS.rglob("*.txt")), ids=lambda file: file.stem)
def test_the_decoder_can_write_each_lines_plan(file):
    assert find_faults(file) == []


def test_the_corpus_uses_every_construct_that_the_model_needs():
    plans = " ".join(line.plan for lines in load_corpus().values() for line in lines)
    names = {rule.form.pattern.name for options in rules().values() for rule in options} - {"described"}
    assert {name for name in names if plans.count(name) < 3} == {
        "along",
        "home",
        "missing",
    }


def test_a_substitution_changes_the_words_and_the_plan_alike():
    line = Line("can you put the red cup 5 cm left of the can", "put(<red cup>, left_of(<can>, 5 cm))")
    assert substitution.mirror(line) == Line(line.words.replace("left", "right"), line.plan.replace("left", "right"))
    for seed in range(30):
        rng = Random(seed)
        new = substitution.swap_nouns(substitution.swap_numbers(substitution.swap_colors(line, rng), rng), rng)
        cup, can = substitution.PHRASE.findall(new.plan)
        number = new.plan.split(", ")[-1].split()[0]
        assert new.words.startswith(f"can you put the {cup} {number} ") and new.words.endswith(f"left of the {can}")


def test_the_seed_still_gives_the_shipped_adapters_data():
    """A change to the corpus, or to the number or order of random draws, changes this digest."""
    examples = [example for step in range(1, 21) for example in recipe.generate_batch(recipe.Recipe(), step)]
    text = "\n".join(f"{prompt}\t{reply}" for prompt, reply in examples)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "ad3c1a37e1299e4d"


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
    assert steps == [3, 4, 5, 6]  # The last two are the review.
    assert all(torch.equal(whole[name], killed[name]) for name in whole)
    assert any(weight.any() for name, weight in whole.items() if "lora_B" in name)
    with pytest.raises(InputError, match="other settings"):
        recipe.train(recipe.Recipe(steps=9, base="tiny"), Path("whole"), lambda *_: None)
    client = Client(create_chat_model("embedded:whole"))
    reply = roles.planner(client, scene(("mug", 0.5, 0.0)), [turn("user", "move the mug left")], "goals")
    assert client.copies_phrases and str(reply.plan[0]) == "ask(what)"  # A model that knows nothing is sure of nothing.


def test_packing_leaves_the_loss_as_it_is():
    torch.manual_seed(0)
    config = T5Config(d_model=16, d_ff=16, d_kv=4, num_heads=2, num_layers=2, decoder_start_token_id=0)
    model, rng = T5ForConditionalGeneration(config).eval(), Random(0)
    model.set_attn_implementation("eager")
    pairs = [tuple(rng.choices(range(2, 99), k=rng.randint(1, 9)) for _ in range(2)) for _ in range(12)]
    total = sum(
        model(torch.tensor([prompt]), labels=torch.tensor([reply])).loss * len(reply) for prompt, reply in pairs
    )
    mean = packing.packed_loss(model, packing.pack(pairs))
    assert (mean * sum(len(reply) for _, reply in pairs)).item() == pytest.approx(total.item(), rel=1e-4)
