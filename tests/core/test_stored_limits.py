"""The limits that a thread stores."""

import pytest

from premotor.core.errors import InputError
from premotor.core.limits import FILE, NO_LIMITS, Limits, Zone

LIMITS = Limits(((0.0, 0.75), (-5.0, 5.0), (-5.0, 5.0)), (Zone("wall", (0.5, 0.0, 0.1), (0.3, 0.02, 0.2), 0.0, True),))
STORED = (
    '{"format": 1, "workspace": [[0.0, 0.75], [-5.0, 5.0], [-5.0, 5.0]], "zones": '
    '[{"name": "wall", "centre": [0.5, 0.0, 0.1], "size": [0.3, 0.02, 0.2], "yaw": 0.0, "solid": true}]}'
)


def test_limits_are_stored_in_format_1_and_loaded_again(tmp_path):
    assert Limits.load(tmp_path) == NO_LIMITS
    LIMITS.save(tmp_path)
    assert (tmp_path / FILE).read_text() == STORED
    assert Limits.load(tmp_path) == LIMITS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 2, "boxes": []}', "has format 2; this version reads format 1"),
        ("", "not JSON text; the file is damaged, so name the scene file again"),
        (STORED[:50], "not JSON text"),
        ("[]", "expected keys and values"),
        ('{"format": 1, "workspace": []}', 'needs "zones"'),
        (STORED.replace("[0.0, 0.75], ", ""), "a span for each of x, y and z"),
        (STORED.replace("0.02", "NaN"), 'zone 1: each value of "size" must be a finite number'),
        (STORED.replace("solid", "sold"), 'zone 1: no key "sold"'),
    ],
)
def test_a_damaged_or_newer_file_is_refused_in_one_line(tmp_path, text, words):
    (tmp_path / FILE).write_text(text)
    with pytest.raises(InputError, match=rf"\A.*limits\.json.*{words}.*\Z"):
        Limits.load(tmp_path)
