#!/usr/bin/env python3
"""Accepts only the inputs that gavel exported. To change a test, change the problem and export it again."""
import hashlib
import sys

SHA_256 = """
DIGESTS_GO_HERE
""".split()

if hashlib.sha256(sys.stdin.buffer.read()).hexdigest() not in SHA_256:
    print("this is not one of the exported inputs", file=sys.stderr)
    sys.exit(43)
sys.exit(42)
