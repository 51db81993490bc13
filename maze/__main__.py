import sys

from maze.cli.main import main

sys.exit(main())
