"""Makes `python -m premotor` the same as the `premotor` command."""

import sys

from premotor.cli.main import main

sys.exit(main())
