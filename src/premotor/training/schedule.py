"""The learning-rate schedule that every recipe uses."""

import numpy as np

_DECAY_START = 0.4
"""The fraction of a run after which the learning rate falls."""


def fraction_of_peak(step: int, steps: int, warm_up: float) -> float:
    """Return the fraction of the peak learning rate: a linear warm-up, a plateau, and a linear decay to zero.

    Args:
        step: The present step, counted from 1.
        steps: The length of the run.
        warm_up: The fraction of the run that the warm-up takes.
    """
    return float(np.interp(step / (steps + 1), (0.0, warm_up, _DECAY_START, 1.0), (0.0, 1.0, 1.0, 0.0)))
