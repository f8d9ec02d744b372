print(1
# expect: CE
# says: SyntaxError
