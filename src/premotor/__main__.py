import sys

from premotor.cli.main import main

sys.exit(main())
