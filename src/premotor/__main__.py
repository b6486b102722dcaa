"""Makes `python -m premotor` the same as the `premotor` command."""

import sys

from premotor.cli.main import run_program

sys.exit(run_program())
