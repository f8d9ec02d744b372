print(0.66)
# expect: WA
# hint: none
# answer: 0.67
