"""The embedded analyzer, with its real weights."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from support import Scripted, scene, scene_file

import premotor
from premotor.core.errors import InputError, ModelError
from premotor.graphs.model_clients import create_client
from premotor.graphs.settings import Settings
from premotor.language.terms import read
from premotor.llm.analyzer import ADAPTER_FILE, BASE_MODEL
from premotor.llm.analyzer.encoding import PairEncoder, Request
from premotor.llm.analyzer.model import EmbeddedAnalyzer
from premotor.llm.analyzer.network import CrossEncoder
from premotor.llm.client import Client
from premotor.llm.embedded import ADAPTER as PLANNER_ADAPTER
from premotor.llm.embedded import EmbeddedModel
from premotor.prompts import roles
from premotor.prompts.dialogue import turn
from premotor.tools.account.measurement import apply_motions, give_account
from premotor.tools.account.wording import word_findings
from premotor.tools.model_hub import load_pretrained
from premotor.tools.placement.solver import solve

TABLE = scene(
    ("mug", 0.4, 0.27),
    ("soup can", 0.55, 0.25),
    ("soup can", 0.4, -0.27),
    ("tray", 0.6, -0.15),
    ("red block", 0.4, 0.12),
    ("blue block", 0.4, -0.1),
    ("green block", 0.55, 0.08),
)
BLOCKS = "red_block_1, blue_block_1, green_block_1"


def judge(words, plan, *, done=None, before=(), client=None):
    """Return the verdict on a plan. The objects end where `done`, by default the plan itself, puts them."""
    after = apply_motions(TABLE, solve(read(done or plan), TABLE).transfers)
    account = give_account(read(plan), TABLE, after, solve(read(plan), TABLE))
    dialogue = [*before, turn("user", words), turn("planner", plan, plan)]
    return roles.analyzer(client or Client(EmbeddedModel()), TABLE, dialogue, account, "goals").plan[0]


@pytest.mark.parametrize(
    ("words", "right", "wrong"),
    [
        ("put the cup on the tray", "put(mug_1, on(tray_1))", "put(red_block_1, on(tray_1))"),
        ("red block on the blue one", "put(red_block_1, on(blue_block_1))", "put(blue_block_1, on(red_block_1))"),
        (
            "um the tin on the left goes in the tray",
            "put(leftmost(type(can)), in(tray_1))",
            "put(rightmost(type(can)), in(tray_1))",
        ),
        (
            "move the red block +0.05 m in y",
            "put(red_block_1, offset(left, 0.05 m))",
            "put(red_block_1, offset(right, 0.05 m))",
        ),
        ("shift the mug an inch forward", "put(mug_1, offset(forward, 1 in))", "put(mug_1, offset(forward, 6 cm))"),
        (
            "stack the green, blue and red blocks from top to bottom",
            f"arrange(and({BLOCKS}), stack)",
            f"arrange(reversed(and({BLOCKS})), stack)",
        ),
        (
            "put the mug in the tray and the red block on the blue block",
            "put(mug_1, in(tray_1)); put(red_block_1, on(blue_block_1))",
            "put(mug_1, in(tray_1))",
        ),
    ],
)
def test_it_accepts_the_right_plan_and_objects_to_the_wrong_one(words, right, wrong):
    assert (judge(words, right).name, judge(words, wrong).name) == ("accept", "object")


def test_it_catches_a_right_plan_that_the_solver_carried_out_wrongly():
    verdict = judge(
        "put the red block in the tray", "put(red_block_1, in(tray_1))", done="put(red_block_1, on(blue_block_1))"
    )
    assert verdict.args[1].text == "This is what it does: The red block ends on the blue block."


def test_a_pronoun_is_read_with_the_earlier_request():
    before = [turn("earlier", "move the mug a bit to the left", "put(mug_1, offset(left))")]
    assert judge("now put it in the tray", "put(mug_1, in(tray_1))", before=before).name == "accept"


def test_it_gives_way_once_the_person_has_led_to_the_same_plan_again():
    plan, words = "put(red_block_1, on(tray_1))", "put the mug on the tray"
    before = [turn("user", words), turn("planner", plan, plan), turn("analyzer", "", "wrong object")]
    assert judge("yes, that one", plan, before=before).name == "accept"


def test_it_accepts_what_is_too_long_to_judge():
    assert judge("put the mug on the tray. " * 70, "put(red_block_1, on(tray_1))").name == "accept"


@pytest.mark.usefixtures("no_report")
def test_it_can_judge_a_general_planner_in_the_graph():
    model = Scripted(replies=["put(soup_can_1, center)", "put(apple_1, center)"])
    table = scene_file(("apple", 0.45, 0.2), ("soup can", 0.55, -0.25))
    result = premotor.run("move the apple to the middle", scene=table, model=model, analyzer_model="embedded")
    assert (result.outcome, result.plan[0], result.usage["calls"]) == ("needs_approval", "grasp(apple_1)", 4)
    assert "This is what it does: The soup can ends in the middle" in model.prompts[1][-1].text


def test_a_folder_without_an_analyzer_is_refused():
    with pytest.raises(InputError, match="premotor train analyzer"):
        create_client(Settings(analyzer_model="embedded:nowhere"))
    Path(ADAPTER_FILE).write_text("damaged")
    for folder, problem in ((Path.cwd(), "cannot be read"), (PLANNER_ADAPTER, "not an analyzer's")):
        client = create_client(replace(Settings(), analyzer_model=f"embedded:{folder}"))
        assert isinstance(client.analyzer.model, EmbeddedAnalyzer)
        with pytest.raises(ModelError, match=problem):
            judge("put the mug on the tray", "put(mug_1, on(tray_1))", client=client)


def test_the_network_computes_what_transformers_does():
    from transformers import AutoModelForSequenceClassification

    account, encoder = word_findings(read('put(the("mug"), center)'), ["mug"]), PairEncoder()
    pairs = [encoder.encode(Request([words]), account) for words in ("centre the mug", "leave the mug where it is")]
    network = CrossEncoder(torch.float32)
    network.adapter = network.create_adapter(rank=2)
    reference = load_pretrained(AutoModelForSequenceClassification, BASE_MODEL, "model.safetensors")
    with torch.no_grad():
        for pair, scores in zip(pairs, network.score(pairs), strict=True):
            entailment = reference(torch.tensor([pair.tokens])).logits[0, 1] - reference.classifier.out_proj.bias[1]
            assert float(scores[0]) == pytest.approx(float(entailment), abs=1e-3)


def test_judging_does_not_import_transformers():
    code = "import sys; from premotor.llm.analyzer import ADAPTER, judge; judge.load_judge(ADAPTER); "
    subprocess.run([sys.executable, "-c", code + "assert 'transformers' not in sys.modules"], check=True)
