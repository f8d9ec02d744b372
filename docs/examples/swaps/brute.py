# Tries every sequence of swaps, shortest first.
from itertools import combinations

n = int(input())
reached, swaps = {tuple(map(int, input().split()))}, 0
while not any(list(p) == sorted(p) for p in reached):
    reached = {p[:i] + (p[j],) + p[i + 1:j] + (p[i],) + p[j + 1:] for p in reached for i, j in combinations(range(n), 2)}
    swaps += 1
print(swaps)
