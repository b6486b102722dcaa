from premotor.tools.placement.options import SolverOptions as SolverOptions  # TRANSITIONAL
