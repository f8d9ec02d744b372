# The first free cell starts a strip, to the right or downwards.
from functools import lru_cache

n, m = map(int, input().split())
sheet = [input().strip() for _ in range(n)]


@lru_cache(maxsize=None)
def best(free):
    if not free:
        return 0
    largest = 0
    for down, right in (0, 1), (1, 0):
        (i, j), rest, digits = min(free), free, ""
        while (i, j) in rest:
            rest -= {(i, j)}
            digits += sheet[i][j]
            largest = max(largest, int(digits) + best(rest))
            i, j = i + down, j + right
    return largest


print(best(frozenset((i, j) for i in range(n) for j in range(m))))
