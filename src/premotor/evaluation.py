"""What the author of a suite needs, for `premotor eval FILE.py:NAME`.

`table_suite` joins a scene generator and a scorer, and is enough for requests at a simulated table. For anything else,
NAME is a function `(name, options)` that returns a `Suite`, as each built-in suite's is.
"""

from premotor.evals.records import EpisodeResult
from premotor.evals.suite import Episode, Pipeline, Suite
from premotor.evals.suites.user.table_suite import Attempt, Sample, scatter, table_suite

__all__ = ["Attempt", "Episode", "EpisodeResult", "Pipeline", "Sample", "Suite", "scatter", "table_suite"]
