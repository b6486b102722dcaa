"""The suction arm's twin, in real physics."""

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.core.limits import NO_LIMITS
from premotor.core.objects.library import ur5e_types
from premotor.language.places import At
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.robots.ur5e.pick_point import list_actions
from premotor.tools.rehearsal.suction_twin import rehearse_actions, render_twin

TABLE = scene(("red block", 0.4, 0.2), ("sugar box", 0.5, 0.0))
END = TABLE["red_block_1"].resting(0.6, -0.2, 0.0)


def rehearse(*actions):
    return rehearse_actions(actions, TABLE, ur5e_types(), NO_LIMITS, END, At.from_xy(END.x, END.y))


def test_the_first_action_that_works_is_chosen():
    good, *_ = list_actions(*render_twin(TABLE, ur5e_types(), END.id), TABLE[END.id], END)
    missed = PickPlace((0.3, 0.3, 0.04), good.place, 0.0, good.over)
    assert rehearse(missed, good) == good
    with pytest.raises(Fault, match="red block 1 does not end at its place"):
        rehearse(missed)


def test_a_load_that_is_carried_too_low_disturbs_what_it_meets():
    with pytest.raises(Fault, match=r"disturbs sugar box 1|held up"):
        rehearse(PickPlace((0.4, 0.2, 0.04), (0.6, -0.2, 0.04), 0.0, over=0.02))
