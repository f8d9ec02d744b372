a, b = map(int, input("Enter two numbers: ").split())
print("The sum is", a + b)
# expect: WA
# hint: print no prompts
