i = 0
while i < 3:
    pass
# expect: TLE
# hint: a loop that never ends
