import os
os.kill(os.getpid(), 19)
# time: 200ms
# expect: TLE
