import sys

from biasflow.cli import main

sys.exit(main())
