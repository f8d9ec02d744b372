# How few swaps sort a permutation? This takes each swap to put two values in place.
input()
misplaced = sum(int(value) != place for place, value in enumerate(input().split(), 1))
print((misplaced + 1) // 2)
