import inspect

print(2 + len(inspect.stack()))
# expect: AC
# runner: fresh
