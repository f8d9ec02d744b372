#!/usr/bin/env python3
"""Compares line by line, apart from white space at the end of a line and at the very end."""
import itertools
import sys

with open(sys.argv[2], "rb") as answer:
    pairs = itertools.zip_longest(answer, sys.stdin.buffer, fillvalue=b"")
    for number, (expected, found) in enumerate(pairs, 1):
        if expected.rstrip() != found.rstrip():
            with open(sys.argv[3] + "/judgemessage.txt", "w") as message:
                print("line", number, "differs", file=message)
            sys.exit(43)
sys.exit(42)
