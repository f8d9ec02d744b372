import atexit
import io
import sys

sys.stdout = held = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
print(sum(map(int, input().split())))
sys.exit()
# expect: AC
# runner: forked
