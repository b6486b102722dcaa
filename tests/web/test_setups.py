"""The method and the arm of a thread that is started from the workbench's list."""

import pytest

from premotor.session.options import RunOptions, uses_suction
from premotor.web.workbench import adapt_options


@pytest.mark.parametrize(
    ("served", "setup", "capture", "method", "has_suction"),
    [
        ("plan-diffuser", "so101", "", "plan-diffuser", False),
        ("plan-diffuser", "", "my_capture", "plan-diffuser", False),
        ("plan-diffuser", "ur5e", "my_capture", "plan-diffuser", False),
        ("plan-diffuser", "ur5e", "", "multitalk", False),
        ("multitalk", "plan-diffuser", "", "plan-diffuser", True),
        ("multitalk", "panda", "", "multitalk", False),
    ],
)
def test_the_servers_method_is_kept_wherever_the_chosen_arm_allows(served, setup, capture, method, has_suction):
    options = adapt_options(RunOptions(served), setup, capture)
    assert (options.method, uses_suction(options.method, options.arm, options.is_simulated)) == (method, has_suction)
