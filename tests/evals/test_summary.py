"""Summing up episodes."""

from premotor.evals.summary import measure_means, score_episodes, summarize


def test_a_weight_counts_in_the_score_and_in_the_rates():
    records = [
        {"success": True, "share": 1.0, "weight": 9, "rates": {"wrong": 0}, "measures": {"extra": 0}},
        {"success": False, "share": 0.0, "weight": 1, "rates": {"wrong": 100}, "measures": {"extra": 3}},
    ]
    score = score_episodes(records)
    assert {key: score[key] for key in ("score", "wrong", "extra")} == {"score": 90, "wrong": 10, "extra": 1.5}


def test_the_means_of_a_suites_measures_can_be_told_from_the_other_keys():
    records = [{"task": "a", "success": True, "measures": {"error_mm": error}} for error in (1, 2)]
    summary = summarize(records, ["a"])
    assert measure_means({"suite": "objects", **summary}) == measure_means(summary["by_task"]["a"]) == {"error_mm": 1.5}
