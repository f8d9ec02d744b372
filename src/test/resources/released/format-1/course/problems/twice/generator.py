import sys

print(int(sys.argv[2]) - 1)
