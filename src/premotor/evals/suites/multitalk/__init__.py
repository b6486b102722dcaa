"""Suites for MultiTalk: the paper's tasks, its comparison of logic, and its safeguards."""

from premotor.evals.suites.multitalk.paper_dataset import REQUESTS as REQUESTS  # TRANSITIONAL
