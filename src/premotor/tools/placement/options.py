"""The solver's options."""

from dataclasses import dataclass

from premotor.tools.placement.constraints import Constraints
from premotor.tools.placement.end_effectors.interface import EndEffector
from premotor.tools.placement.end_effectors.parallel_jaw import PARALLEL_JAW


@dataclass(frozen=True)
class SolverOptions(Constraints):
    """The `Constraints`, and the hardware to solve for.

    Attributes:
        end_effector: Decides the reach, the clearances, what can be lifted and how containers are packed.
    """

    end_effector: EndEffector = PARALLEL_JAW
