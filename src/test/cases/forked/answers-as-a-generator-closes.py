import sys


def lines(write):
    try:
        yield
    finally:
        write("3\n")
        sys.stdout.flush()


waiting = lines(sys.stdout.write)
next(waiting)
# expect: AC
# runner: fresh
