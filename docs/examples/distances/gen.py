"""gen.py path|random N LONGEST [SEED]"""
import random
import sys

kind, n, longest = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
random.seed(" ".join(sys.argv[1:]))
print(n)
for child in range(2, n + 1):
    print(child - 1 if kind == "path" else random.randint(1, child - 1), child, random.randint(1, longest))
