"""Runs the script that its first argument names, and notes where that is. PythonSampler.java reads the notes."""

import faulthandler
import itertools
import os
import runpy
import signal
import sys

# faulthandler needs no turn of the interpreter, so it also sees a line that is one long call of C code.
samples = os.open(".gavel-samples", os.O_WRONLY | os.O_APPEND)
faulthandler.register(signal.SIGPROF, samples, all_threads=False)
faulthandler.register(signal.SIGSYS, samples, all_threads=False, chain=True)
signal.setitimer(signal.ITIMER_PROF, 0.005, 0.005)

# The timer may miss every line that prints, so some writes are samples too: the 1st, 2nd, 4th, 8th and so on.
output = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
writes = itertools.count(1)


def noting_write(data, write=output.write):
    number = next(writes)
    if number & (number - 1) == 0:
        faulthandler.dump_traceback(samples, all_threads=False)
    return write(data)


output.write = noting_write
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
