import os
import pickle
import sys


class Pair(tuple):
    pass


assert sys.argv == [__file__] and sys.path[0] == os.path.dirname(os.path.realpath(__file__))
assert os.listdir() == [] and __spec__ is None and __doc__ is None
assert os.open(os.devnull, os.O_RDONLY) == 3
if __name__ == "__main__":
    print(sum(pickle.loads(pickle.dumps(Pair(map(int, input().split()))))))
# expect: AC
# runner: forked
