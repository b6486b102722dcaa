"""Reading logs, and the settings under which one may be resumed."""

import json
from pathlib import Path

import pytest

from premotor.cli.main import main
from premotor.core.errors import InputError
from premotor.evals.log import read_log, read_skipped_note, write_skipped_note
from premotor.tools.subgoals import weights
from premotor.tools.subgoals.transporter import BaselineTransporter

RECORD = {"format": 1, "task": "T1", "index": 0, "success": True}


def test_a_log_refuses_weights_that_were_trained_again_unless_it_never_named_them(capsys):
    command = ["eval", "bowls-seen", "--method", "transporter", "--policy", ".", "--episodes", "1", "--out", "out"]
    weights.save_weights(BaselineTransporter(), "transporter", Path())
    assert main(command) == 0
    weights.save_weights(BaselineTransporter(), "transporter", Path())
    assert main(command) == 2
    assert "was made with policy weights" in capsys.readouterr().err
    (record,) = read_log(log := Path("out/episodes.jsonl"))
    del record["settings"]["policy_weights"]
    log.write_text(json.dumps(record) + "\n")
    assert main([*command, "--episodes", "2"]) == 0
    assert read_log(log)[0] == record


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('{"format": 2}', "has format 2"),
        ("[1]", "line 1: not an episode"),
        ('{"format": 1}', "line 1: not an episode"),
        (json.dumps(RECORD | {"index": "0"}), 'line 1: not an episode.*"index"'),
        (json.dumps(RECORD | {"measures": {"error_mm": None}}), 'line 1: not an episode.*"measures"'),
    ],
)
def test_a_log_that_cannot_be_read_is_explained_in_one_line(line, words):
    Path("episodes.jsonl").write_text(line + "\n")
    with pytest.raises(InputError, match=words) as raised:
        read_log(Path("episodes.jsonl"))
    assert "\n" not in str(raised.value)


def test_a_record_is_read_as_it_was_written():
    """With a suite's own keys, whole numbers among the measures, and a reply that is not valid Unicode."""
    line = json.dumps({"own_key": [1], **RECORD, "measures": {"count": 3}, "replies": ["\ud800"]})
    Path("episodes.jsonl").write_text(line + "\n")
    assert [json.dumps(record) for record in read_log(Path("episodes.jsonl"))] == [line]


def test_a_note_of_a_skipped_run_is_read_back_and_a_damaged_one_is_refused():
    write_skipped_note(Path(), {"suite": "logic", "method": "progprompt"}, "needs a general chat model")
    note = read_skipped_note(Path("skipped.json"))
    assert (note["settings"]["method"], note["reason"]) == ("progprompt", "needs a general chat model")
    for change in ({"format": 2}, {"settings": []}):
        Path("skipped.json").write_text(json.dumps(note | change))
        with pytest.raises(InputError, match="is not a note of format 1"):
            read_skipped_note(Path("skipped.json"))
