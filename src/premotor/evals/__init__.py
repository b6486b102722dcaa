"""Evaluation: seeded suites, the scorers that judge them, and a runner that logs each episode.

A `jobs.Job` names a suite and its options, and builds a `suite.Suite`. `runner` hands the suite's episodes to
`workers`, each of which runs them with an `episode_runner.EpisodeRunner`. `log` stores the results as `records`, and
`summary` and `comparison_tables` sum them up.
"""
