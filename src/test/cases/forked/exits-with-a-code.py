print(3)
exit(7)
# expect: RE
