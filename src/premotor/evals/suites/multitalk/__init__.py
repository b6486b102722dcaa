"""Suites for MultiTalk: the paper's tasks, its comparison of logic, and its safeguards."""
