import sys
import time

kept = []
X = b"x"  # a name, or PyPy would build the strings as it compiles


def down(depth):
    return 0 if depth == 0 else down(depth - 1) + 1


action = input()
if action == "loose":
    print("3 \r\n\r")
    sys.exit()
elif action == "nothing":
    sys.exit()
elif action == "binary":
    sys.stdout.buffer.write(bytes([0, 27, 255]))
elif action == "throw":
    print(3)
    print(kept[5])  # the crash
elif action == "exit":
    print(3)
    sys.exit(7)
elif action == "noise":
    sys.stderr.write("x" * (4 << 20))
elif action == "spin":
    while True:
        pass
elif action == "sleep":
    time.sleep(60)
elif action == "flood":
    while True:
        print("x" * (1 << 16))
elif action == "at-once":
    kept.append(X * (1 << 30))
elif action == "bit-by-bit":
    kept.extend(X * ((1 << 20) + i) for i in range(1024))
elif action == "imitate":
    sys.stderr.write("MemoryError\n")
    sys.exit(137)
elif action == "nearly-all":
    kept.append(X * (115 << 20))
elif action == "garbage":
    for i in range(100):
        kept = [X * ((10 << 20) + i)]
elif action == "deep":
    sys.setrecursionlimit(25_000)
    down(20_000)
elif action == "endless":
    down(-1)
print("%.0f" % 3)
