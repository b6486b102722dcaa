"""The ablations and the baselines. Replies for a general model are model-written, and force each branch."""

import json
from pathlib import Path
from random import Random

import pytest
from support import Scripted, scene

from premotor.cli.main import main
from premotor.core.errors import ReplyError
from premotor.evals.baselines import programs
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.suite import Episode
from premotor.llm.client import Client

EACH = "for i, name in enumerate(objects): "
TABLE = scene(("apple", 0.4, 0.2), ("mug", 0.6, -0.2))


def play(suite, task, replies, **options):
    model = Scripted(replies=replies)
    return EpisodeRunner(Job(suite, {"model": "scripted:", **options}), client=Client(model)).play(
        task, 0
    ), model.prompts


def test_the_ablations_share_a_scene_and_lack_their_critics():
    critics, tables = {}, []
    for ablation in ("planner+analyzer", "planner+simulator", "planner"):
        record, _ = play("multitalk", "T3", ["put(all, other_side)", "accept"], ablation=ablation)
        texts = " ".join(turn["text"] for turn in record["dialogue"])
        critics[ablation] = record["success"], "does what was asked" in texts, "every check passed" in texts
        tables.append(record["before"])
    assert list(critics.values()) == [(True, True, False), (True, False, True), (True, False, False)]
    assert tables[0] == tables[1] == tables[2]


def test_with_no_solver_goals_are_refused():
    record, prompts = play("multitalk", "T3", ["put(all, other_side)"], ablation="no-solver")
    assert (record["outcome"], record["success"]) == ("no_plan", False)
    assert '"put" cannot stand here' in prompts[-1][-1].text


@pytest.mark.parametrize(("ablation", "calls"), [("single-shot", 1), ("memory", 4)])
def test_without_visual_feedback_the_planner_hears_of_no_imagined_picture(ablation, calls):
    job = Job("horizon")
    task = job.build().play.dataset(Episode("3", 0, Random("horizon/3/0/0"), None)).task
    block, bowl = (task.things[indices[0]].colors[0] for indices in (task.targets, task.zones))
    step = f"put(color({block}, type(block)), in(color({bowl}, type(bowl))))"
    record, prompts = play("horizon", "3", [step] * 3 + ["done"], ablation=ablation)
    assert (record["success"], len(prompts)) == (True, calls)
    assert "; in " not in prompts[-1][1].text and "Picture 1" not in prompts[-1][1].text


@pytest.mark.parametrize(
    ("method", "reply", "cause"),
    [
        ("code-as-policies", EACH + "put_first_on_second(name, (0.23 + 0.11 * i, 0.47))", ""),
        ("progprompt", f"```python\ndef task():\n    {EACH}grab(name); put_at(0.23 + 0.11 * i, 0.47)\n```", ""),
        ("code-as-policies", "put_first_on_second(objects[0], objects[1])", "spot not free"),
        ("progprompt", "def task():\n    pass", "wrong result"),
        ("progprompt", "I would line them up.", "no plan"),
    ],
)
def test_a_baselines_program_is_judged_on_its_logic(method, reply, cause):
    record, prompts = play("logic", "T8", [reply], method=method)
    assert (record["success"], record["cause"]) == (not cause, cause)
    assert "straight line" in prompts[0][1].text


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import os", "imports"),
        ("open('written', 'w').write('x')", "failed"),
        ("__import__('socket')", "failed"),
        ("while True: pass", "[Tt]ime"),
        ("x = 'a' * 10**9", "[Mm]emory"),
        ("while True: put_first_on_second('apple_1', (0.5, 0))", "100 are the most"),
        ("put_first_on_second('pear_1', (0.5, 0))", "pear_1"),
        ("put_first_on_second('apple_1', (float('nan'), 0))", "finite"),
    ],
)
def test_model_written_code_is_confined(code, words):
    with pytest.raises(ReplyError, match=words):
        programs.moves_of(code, "code-as-policies", TABLE)
    assert not Path("written").exists()


def test_the_transporter_trains_and_is_scored_with_no_model(capsys):
    from premotor.training.pictures import transporter

    losses = []
    Path("blind").mkdir()
    transporter.train(transporter.Recipe(steps=60, scenes=3), Path("blind"), lambda _, loss: losses.append(loss))
    assert sum(losses[-10:]) < 0.8 * sum(losses[:10])
    assert (
        main(["eval", "bowls-seen", "--method", "transporter", "--policy", "blind", "--episodes", "1", "--json"]) == 0
    )
    summary = json.loads(capsys.readouterr().out)
    assert (summary["method"], summary["episodes"], summary["usage"]["calls"]) == ("transporter", 1, 0)
