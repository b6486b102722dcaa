"""Building a suite from a job, and a job from a log."""

import subprocess
import sys

import pytest

from premotor.core.errors import InputError
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.suites import SUITE_MODULES


@pytest.mark.parametrize("name", [name for name in SUITE_MODULES if name != "captures"])
def test_every_suite_builds_and_its_logged_settings_give_the_same_job(name):
    """The captures suite needs a folder, and has tests of its own."""
    job = Job(name, {"seed": 3})
    suite = job.build()
    assert suite.name == name and suite.tasks and suite.episodes <= (suite.max_episodes or suite.episodes)
    settings = job.log_settings(suite)
    restored = Job.from_log_settings(settings)
    assert restored.log_settings(restored.build()) == settings


def test_an_unknown_suite_is_refused():
    with pytest.raises(InputError, match='did you mean "everyday"'):
        Job("everday").build()


def test_the_table_of_suites_imports_nothing_heavy():
    code = "import sys, premotor.evals.suites; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_tuned_grid_model_needs_no_chat_client():
    assert EpisodeRunner(Job("grid")).client is None
