"""ProgPrompt and Code as Policies. The programs are model-written, and force each branch."""

from pathlib import Path

import pytest
from support import Scripted, scene

from premotor.core.errors import ReplyError
from premotor.evals.baselines import programs
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.llm.client import Client

FOR_EACH = "for i, name in enumerate(objects): "
TABLE = scene(("apple", 0.4, 0.2), ("mug", 0.6, -0.2))


@pytest.mark.parametrize(
    ("method", "reply", "cause"),
    [
        ("code-as-policies", FOR_EACH + "put_first_on_second(name, (0.23 + 0.11 * i, 0.47))", ""),
        ("progprompt", f"```python\ndef task():\n    {FOR_EACH}grab(name); put_at(0.23 + 0.11 * i, 0.47)\n```", ""),
        ("code-as-policies", "put_first_on_second(objects[0], objects[1])", "spot not free"),
        ("progprompt", "def task():\n    pass", "wrong result"),
        ("progprompt", "I would line them up.", "no plan"),
    ],
)
def test_a_baselines_program_is_judged_on_its_logic(method, reply, cause):
    model = Scripted(replies=[reply])
    job = Job("logic", {"model": "scripted:", "method": method})
    record = EpisodeRunner(job, client=Client(model)).run("T8", 0)
    assert (record["success"], record["cause"]) == (not cause, cause)
    assert "straight line" in model.prompts[0][-1].text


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
        programs.run_program(code, "code-as-policies", TABLE)
    assert not Path("written").exists()


def test_a_program_may_sort_by_position_and_its_copies_of_provided_functions_are_dropped():
    code = """
def get_obj_pos(name):
    return get_obj_pos(name)
nearest = sorted(objects, key=lambda name: hypot(*get_obj_pos(name)))[0]
put_first_on_second(nearest, (0.6, 0.3))
put_first_on_second(nearest, (get_obj_pos(nearest)[0], 0.0))
"""
    moves = programs.run_program(code, "code-as-policies", scene(("sponge", 0.6, -0.2), ("apple", 0.4, 0.1)))
    assert [move[:3] for move in moves] == [("apple_1", 0.6, 0.3), ("apple_1", 0.6, 0.0)]
