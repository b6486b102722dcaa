"""The overlap between the training data and every suite's requests."""

from importlib.resources import files
from pathlib import Path

import pytest

from premotor.evals.suites.multitalk.paper_dataset import REQUESTS
from premotor.training import overlap
from premotor.training.planner import recipe

SAMPLED_BATCHES = 40


@pytest.fixture(scope="module")
def sentences():
    """What the person says in the first batches of the shipped recipe."""
    phases = (recipe.generate_batch, recipe.generate_review_batch)
    batches = (generate(recipe.Recipe(), step) for generate in phases for step in range(1, SAMPLED_BATCHES + 1))
    prompts = [prompt for batch in batches for prompt, _ in batch if not prompt.startswith("|")]
    return [text for prompt in prompts for text in prompt.split(" | ")[::2]]


@pytest.mark.parametrize("suite", overlap.suite_requests())
def test_no_training_sentence_is_a_near_copy_of_a_suites_request(suite, sentences):
    requests = overlap.index_requests(overlap.suite_requests()[suite])
    assert requests
    assert [text for text in sentences if any(overlap.find_near_copies(text, requests))] == []


def test_every_suite_with_requests_is_covered():
    folder = Path(str(files("premotor") / "evals/suites"))
    with_requests = {
        file for file in folder.rglob("*.yaml") if any(key in file.read_text() for key in (" say: ", " request: "))
    }
    assert {str(file.relative_to(folder)) for file in with_requests} <= overlap.suite_requests().keys()
    assert all(overlap.is_near_copy(request) for request in REQUESTS.values() if "{}" not in request)


@pytest.mark.parametrize(
    ("text", "is_near"),
    [
        ("Please arrange the objects to form a square!", True),
        ("arrange the things to form a square", True),
        ("put the pink blocks in a white bowl", True),
        ("pack all the soup can objects in the brown box", True),
        ("make a square of everything", False),
        ("undo", False),
    ],
)
def test_a_near_copy_differs_in_about_one_word_of_five(text, is_near):
    assert overlap.is_near_copy(text) == is_near
