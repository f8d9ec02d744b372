import sys

print(3)
sys.stdout.close()
# expect: AC
# runner: fresh
