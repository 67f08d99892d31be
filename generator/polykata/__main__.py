import sys

from polykata.cli import main

sys.exit(main())
