import time
time.sleep(600)
# expect: TLE
# says: was idle
