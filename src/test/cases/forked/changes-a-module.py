import builtins
import math

math.runs = builtins.runs = getattr(math, "runs", 0) + getattr(builtins, "runs", 0) + 1
print(sum(map(int, input().split())) * math.runs)
# expect: AC
# runner: forked
