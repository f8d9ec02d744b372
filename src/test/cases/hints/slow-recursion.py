def f(n):
    return sum(f(i) for i in range(n)) + 1
print(f(60))
# expect: TLE
# hint: none
