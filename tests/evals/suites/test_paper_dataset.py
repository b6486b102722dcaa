"""The samples of MultiTalk's eight tasks."""

from random import Random

import pytest

from premotor.evals.suites.multitalk.paper_dataset import REQUESTS, PaperPerson, draw_sample


@pytest.mark.parametrize("task", REQUESTS)
def test_every_task_is_seeded(task):
    first, same_seed, other_seed = (draw_sample(task, Random(seed)) for seed in (0, 0, 1))
    assert (first.objects, first.person) == (same_seed.objects, same_seed.person)
    assert first.objects != other_seed.objects


def test_the_person_answers_what_is_asked():
    person = PaperPerson("Give me the apple", which="The left one.", where="(0.4, 0.1)")
    assert person.answer("Which apple do you mean?") == "The left one"
    assert person.answer("Where should I put apple 1?") == "(0.4, 0.1)"
    assert person.answer("Say more.") == "The left one. (0.4, 0.1)"
    assert PaperPerson("Form a line").answer("Where?") == "Form a line"
