import threading
import time


def main():
    time.sleep(0.02)
    print(sum(map(int, input().split())))


threading.stack_size(1 << 26)
threading.Thread(target=main).start()
# expect: AC
# runner: forked
