print(3)
input()
input("Press Enter to exit")
# expect: RE
# hint: waits for more input
