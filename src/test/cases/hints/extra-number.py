print(3, 4)
# expect: WA
# hint: none
