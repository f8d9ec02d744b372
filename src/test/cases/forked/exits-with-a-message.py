print(3)
raise SystemExit("no")
# expect: RE
