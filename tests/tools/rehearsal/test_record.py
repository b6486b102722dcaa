import json

import pytest

from premotor.core.errors import InputError
from premotor.tools.motion.actions import Action
from premotor.tools.rehearsal.record import MotionRecord

COMMANDS = [{"times": [0.0, 1.0], "positions": [[0.0] * 7, [0.1] * 7]}, {"width": 0.04}]


def test_a_record_stores_only_the_fields_that_it_was_given(tmp_path):
    record = MotionRecord(scene=[], goals="done", moves=[])
    record.save(path := tmp_path / "motion.json")
    assert json.loads(path.read_text()) == {"format": 1, "scene": [], "goals": "done", "moves": []}
    assert MotionRecord.load(path) == record


def test_an_older_file_gets_defaults_and_only_its_moves_carry_a_load(tmp_path):
    actions = [{"text": text, "commands": COMMANDS} for text in ("grasp(apple_1)", "move(0.5, 0, 0.03)", "home")]
    (path := tmp_path / "motion.json").write_text(json.dumps({"scene": [], "goals": "", "actions": actions}))
    record = MotionRecord.load(path)
    assert (record.format, record.moves, record.fixed, record.actions) == (1, [], [], actions)
    assert [Action.from_dict(action).carries for action in record.actions] == [False, True, False]


@pytest.mark.parametrize(("text", "carries"), [("move aside", False), ("lift", True)])
def test_a_stored_action_says_whether_it_carries_a_load_whatever_its_text(text, carries):
    assert Action.from_dict(Action(text, [0.04], carries).to_dict()).carries == carries


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "is missing; restore it"),
        ('{"scene": [', "is damaged: it is not JSON"),
        ("[]", "is damaged at the top level"),
        ('{"scene": []}', "is damaged at goals: field required"),
        ('{"scene": [], "goals": "", "film": [["x"]]}', "is damaged at film.0.0"),
        ('{"format": 2}', "has format 2; this version reads format 1"),
    ],
)
def test_a_bad_file_gives_one_line(tmp_path, content, message):
    path = tmp_path / "motion.json"
    if content is not None:
        path.write_text(content)
    with pytest.raises(InputError, match=message) as raised:
        MotionRecord.load(path)
    assert str(path) in str(raised.value) and "\n" not in str(raised.value)
