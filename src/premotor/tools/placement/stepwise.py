from premotor.tools.placement.solver import next_step as next_step  # TRANSITIONAL
from premotor.tools.placement.step_selection import Step as Step  # TRANSITIONAL
