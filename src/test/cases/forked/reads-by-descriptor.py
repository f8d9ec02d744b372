import os
import sys

numbers = (int(word) for word in os.read(0, os.fstat(0).st_size).split())
again = open(0)
assert again.read() == "" and sys.stdin.seekable()
print(next(numbers) + next(numbers))
# expect: AC
# runner: forked
