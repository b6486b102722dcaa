from support import scene

from premotor.plan.terms import read
from premotor.tools import talk


def test_an_answer_says_how_it_chose_its_object():
    table = scene(("apple", 0.4, 0.1), ("mug", 0.6, -0.1))
    assert talk.answer(read("say(list(nearest(all)))")[0], table) == "The nearest object: apple 1 (0.40, 0.10)."
    assert talk.answer(read("say(where(mug_1))")[0], table) == "Mug 1 is at (0.60, -0.10)."
