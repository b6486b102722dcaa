"""The papers' ablations. The replies that stand for a general model are model-written, and force each branch."""

from random import Random

import pytest
from support import Scripted

from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.suite import Episode
from premotor.llm.client import Client


def run_scripted(suite, task, replies, ablation):
    """Run a task's first episode with scripted replies. Return its result, and the prompts that the model got."""
    model = Scripted(replies=replies)
    job = Job(suite, {"model": "scripted:", "ablation": ablation})
    return EpisodeRunner(job, client=Client(model)).run(task, 0), model.prompts


def test_the_ablations_share_a_scene_and_lack_their_critics():
    critics, tables = {}, []
    for ablation in ("planner+analyzer", "planner+simulator", "planner"):
        record, _ = run_scripted("multitalk", "T3", ["put(all, other_side)", "accept"], ablation=ablation)
        texts = " ".join(turn["text"] for turn in record["dialogue"])
        critics[ablation] = record["success"], "does what was asked" in texts, "every check passed" in texts
        tables.append(record["before"])
    assert list(critics.values()) == [(True, True, False), (True, False, True), (True, False, False)]
    assert tables[0] == tables[1] == tables[2]


def test_with_no_solver_goals_are_refused():
    record, prompts = run_scripted("multitalk", "T3", ["put(all, other_side)"], ablation="no-solver")
    assert (record["outcome"], record["success"]) == ("no_plan", False)
    assert '"put" cannot stand here' in prompts[-1][-1].text


@pytest.mark.parametrize(("ablation", "calls"), [("single-shot", 1), ("memory", 4)])
def test_without_visual_feedback_the_planner_is_told_of_no_imagined_picture(ablation, calls):
    job = Job("horizon")
    task = job.build().pipeline.dataset(Episode("3", 0, Random("horizon/3/0/0"), None)).task
    block, bowl = (task.objects[indices[0]].colors[0] for indices in (task.targets, task.zones))
    step = f"put(color({block}, type(block)), in(color({bowl}, type(bowl))))"
    record, prompts = run_scripted("horizon", "3", [step] * 3 + ["done"], ablation=ablation)
    assert (record["success"], len(prompts)) == (True, calls)
    assert "; in " not in prompts[-1][1].text and "Picture 1" not in prompts[-1][1].text
