while True:
    print("Please enter a number")
# expect: OLE
# hint: a loop that never ends
