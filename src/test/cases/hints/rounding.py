print(2 / 3)
# expect: WA
# hint: rounding
# answer: 0.67
