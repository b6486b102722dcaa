import sys

from premotor.app.cli import main

sys.exit(main())
