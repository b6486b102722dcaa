"""Type aliases for NumPy arrays."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
"""An array of floats. Each use states its shape."""
