print(sum(map(int, input().split())))
print(1 // 0)
# expect: RE
# says: ZeroDivisionError
# says: at raises.py:2
