import sys

from grandpal_dialog.cli import main

sys.exit(main())
