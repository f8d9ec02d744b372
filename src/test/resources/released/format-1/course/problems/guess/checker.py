import sys

sys.exit(42 if input() == "7" else 43)
