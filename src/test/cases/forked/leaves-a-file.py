with open("seen", "x") as mark:
    print(3)
# expect: AC
# runner: fresh
