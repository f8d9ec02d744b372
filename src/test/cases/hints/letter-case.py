print("YES")
# expect: WA
# hint: letter case
# answer: Yes
