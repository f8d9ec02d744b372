"""Runs changed versions of a program, one after another in this process. Bench.java describes the protocol."""

import builtins
import copy
import functools
import importlib
import importlib.machinery
import io
import json
import os
import signal
import sys
import unittest

ENDED, WRONG, CRASHED, OUT_OF_STEPS, UNSUPPORTED = range(5)
LONGEST_OUTPUT = 1 << 16
MOST_MEMORY = 400 << 20

with open("gavel-screen.json", encoding="utf-8") as settings_file:
    SETTINGS = json.load(settings_file)
FILES = {os.path.abspath(name): name for name in SETTINGS["files"]}
STUDENTS = {os.path.abspath(name) for name in SETTINGS["changeable"]}
picks, steps, most_steps = (), 0, 0


class OutOfSteps(BaseException):
    pass


def on_call(frame, event, argument):
    return on_line if frame.f_code.co_filename in STUDENTS else None


def on_line(frame, event, argument):
    global steps
    steps += 1
    if steps > most_steps:
        raise OutOfSteps
    return on_line


@functools.lru_cache(maxsize=256)
def compiled(path, changes):
    with open(path, encoding="utf-8", errors="replace", newline="") as file:
        text = file.read()
    for _, start, end, replacement in reversed([SETTINGS["changes"][change] for change in changes]):
        text = text[:start] + replacement + text[end:]
    return compile(text, path, "exec")


def code_of(path):
    return compiled(path, tuple(pick for pick in picks if SETTINGS["changes"][pick][0] == FILES[path]))


class Importer:
    """Loads the given files with the changes that are picked, and anew for each job."""

    def __init__(self):
        self.found, self.loaded = {}, []

    def find_spec(self, name, path=None, target=None):
        if name not in self.found:
            self.found[name] = importlib.machinery.PathFinder.find_spec(name, path)
        spec = self.found[name]
        if spec is None or spec.origin not in FILES:
            return None
        spec.loader = self
        return spec

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        self.loaded.append(module.__name__)
        exec(code_of(module.__spec__.origin), vars(module))

    def forget(self):
        while self.loaded:
            sys.modules.pop(self.loaded.pop(), None)


def run_program(probe):
    path = os.path.abspath(SETTINGS["start"])
    sys.stdin = io.TextIOWrapper(io.BytesIO(probe), encoding="utf-8")
    try:
        exec(code_of(path), {"__name__": "__main__", "__file__": path, "open": open_input})
    except SystemExit as leaving:
        return CRASHED if leaving.code else ENDED
    return ENDED


def open_input(file, mode="r", *others, **named):
    if file == 0:
        return sys.stdin.buffer if "b" in mode else sys.stdin
    return open(file, mode, *others, **named)


def parts(probe):
    file, method = probe.decode().split("\n")
    owners, function = method.split("#")
    return file, owners.split("$")[1:], function


def run_unittest(probe):
    file, classes, function = parts(probe)
    owner = importlib.import_module(os.path.splitext(file)[0].replace("/", "."))
    result = unittest.TestResult()
    # Formatting a traceback would take longer than the test.
    result._exc_info_to_string = lambda error, test: ""
    unittest.TestSuite([getattr(owner, classes[0])(function)]).run(result)
    return CRASHED if result.errors else WRONG if result.failures or result.skipped else ENDED


class Pytest:
    """A plugin that runs the jobs in place of pytest's own loop."""

    def pytest_runtestloop(self, session):
        self.items = session.items
        self.parameters = {item: item.callspec.params for item in self.items if hasattr(item, "callspec")}
        serve(self.run)

    def run(self, probe):
        from _pytest.runner import runtestprotocol

        file, classes, function = parts(probe)
        items = [item for item in self.items if str(item.fspath) == os.path.abspath(file)
                 and getattr(item, "originalname", None) == function and item.nodeid.split("[")[0].split("::")[1:-1] == classes]
        if not items:
            return UNSUPPORTED
        # The collected functions look their names up in this module, so they get the changed program.
        exec(code_of(os.path.abspath(file)), vars(items[0].module))
        for item in items:
            if item in self.parameters:
                object.__setattr__(item.callspec, "params", copy.deepcopy(self.parameters[item]))
            item._repr_failure_py = item.repr_failure = lambda *any, **named: ""
            if not all(report.passed for report in runtestprotocol(item, log=False)):
                return WRONG
        return ENDED


def attempt(run, probe):
    if hasattr(signal, "setitimer"):
        # This ends the process if the program is busy inside one line, or catches OutOfSteps.
        signal.setitimer(signal.ITIMER_PROF, 1)
    IMPORTER.forget()
    sys.setrecursionlimit(1000)
    sys.stdin = io.StringIO()
    sys.settrace(on_call)
    try:
        return run(probe)
    except ModuleNotFoundError:
        return UNSUPPORTED
    except BaseException:
        return CRASHED
    finally:
        sys.settrace(None)


class Output(io.BytesIO):
    def close(self):
        pass


def serve(run):
    global picks, steps, most_steps
    REQUEST.readline()
    probes = [REQUEST.read(int(REQUEST.readline())) for _ in range(int(REQUEST.readline()))]
    for _ in range(int(REQUEST.readline())):
        probe, most_steps, *chosen = map(int, REQUEST.readline().split())
        picks, steps, printed = [pick for pick in chosen if pick >= 0], 0, Output()
        sys.stdout = io.TextIOWrapper(printed, encoding="utf-8", newline="\n", write_through=True)
        ending = attempt(run, probes[probe])
        ending = OUT_OF_STEPS if steps > most_steps else ending
        output = printed.getvalue()[:LONGEST_OUTPUT] if ending == ENDED and run is run_program else b""
        REPLY.write(b"%d %d %d\n%s" % (ending, steps, len(output), output))
        REPLY.flush()
    os._exit(0)


def limit_memory():
    """A list that doubles in a loop should fail alone, and not end this process."""
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    except (ImportError, ValueError, OSError):
        pass


REQUEST, REPLY = io.BytesIO(sys.stdin.buffer.read()), os.fdopen(os.dup(1), "wb")
IMPORTER = Importer()
sys.stdout = sys.stderr = io.StringIO()
os.dup2(2, 1)
# The usual exit() also closes the input.
builtins.exit = builtins.quit = sys.exit
sys.path[:0] = [os.getcwd(), *sorted({os.path.dirname(path) for path in FILES})]
sys.meta_path.insert(0, IMPORTER)
limit_memory()
if SETTINGS["runner"] == "pytest":
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    import pytest

    pytest.main(["-s", "--assert=plain", "-pno:cacheprovider", "-pno:logging", "-pno:faulthandler", "--rootdir=.",
                 *SETTINGS["suites"]], plugins=[Pytest()])
else:
    serve(run_unittest if SETTINGS["runner"] == "unittest" else run_program)
