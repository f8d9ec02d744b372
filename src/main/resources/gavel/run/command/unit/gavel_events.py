"""Talks to gavel. TestSelection.java and TestEvent.java describe the bytes."""

import io
import os
import struct
import sys
import tempfile
import time
import traceback

LONGEST_TEXT, KEPT_OUTPUT, MOST_TRACED, MOST_FRAMES = 2000, 2048, 12, 50


def number(value):
    return struct.pack(">i", value)


def text(value):
    data = value.encode("utf-8", "replace")
    return number(len(data)) + data


def texts(values):
    return number(len(values)) + b"".join(map(text, values))


def brief(value, show=str):
    try:
        shown = show(value)
    except Exception:
        return "<cannot be shown>"
    return shown if len(shown) <= LONGEST_TEXT else shown[:LONGEST_TEXT] + "..."


def overlap(key, other):
    return (key + "/").startswith(other + "/") or other.startswith(key + "/")


def threads_are_busy():
    if "threading" not in sys.modules or sys.modules["threading"].active_count() == 1:
        return False
    before = time.process_time()
    time.sleep(0.05)
    return time.process_time() - before > 0.01


class Captured(io.TextIOWrapper):
    """A standard stream that a test can also read back, as under 'unittest -b' and Gradescope's runner."""

    def __init__(self, descriptor):
        super().__init__(io.FileIO(descriptor, "r+", closefd=False), encoding="utf-8", errors="backslashreplace", newline="\n",
                         write_through=True)

    def getvalue(self):
        self.seek(0)
        return self.read()


class Events:
    """Keeps the pipes to gavel apart from the standard streams, which the tests get."""

    def __init__(self, test_files):
        self.root = os.getcwd()
        self.test_files = set(test_files)
        self.renamed = {}
        self.counts = {}
        self.streams = []
        self.requests = open(os.dup(0), "rb")
        self.replies = open(os.dup(1), "wb")
        self.requests.read(1)
        self.job, self.suites, self.keys = self.read_text(), self.read_texts(), self.read_texts()
        self.read_text()
        (self.output_limit,) = struct.unpack(">q", self.requests.read(8))
        self.mark = self.read_text().encode()
        self.process = os.getpid()
        self.printed = [tempfile.TemporaryFile(buffering=0) for _ in ("output", "errors")]

    def read_number(self):
        return struct.unpack(">i", self.requests.read(4))[0]

    def read_text(self):
        return self.requests.read(self.read_number()).decode()

    def read_texts(self):
        return [self.read_text() for _ in range(self.read_number())]

    def begin(self):
        """From here on, the student's code may run."""
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        for descriptor, file in enumerate(self.printed, 1):
            os.dup2(file.fileno(), descriptor)
        self.streams = sys.stdout, sys.stderr = [Captured(descriptor) for descriptor in (1, 2)]
        self.write(b"\1")

    def write(self, data):
        """Returns when gavel asks for the next event. A child that a test forked just ends."""
        if os.getpid() == self.process:
            self.replies.write(data)
            self.replies.flush()
            if self.requests.read(1):
                return
        os._exit(1)

    def take_printed(self):
        for stream in (sys.__stdout__, sys.__stderr__, *self.streams):
            if not stream.closed:
                stream.flush()
        data = b""
        for file in self.printed:
            file.seek(0)
            data += file.read(self.output_limit + 1)
            file.seek(0)
            file.truncate()
        return data.decode("utf-8", "replace")

    def send(self, kind, keys=(), is_test=False, display="", thrown=None, message="", values=(), printed=""):
        if len(printed) > self.output_limit:
            kind = "FLOODED"
        ended = is_test and kind not in ("STARTED", "DECLARED")
        self.write(b"".join([
            self.mark, text(kind), texts(keys), bytes([is_test]), text(brief(display)),
            b"\0" if thrown is None else b"\1" + self.crash_report(thrown),
            text(brief(message)), texts(values), text(printed[:KEPT_OUTPUT]), bytes([ended and threads_are_busy()])]))

    def next_key(self, file, classes, function):
        method = "$".join([os.path.splitext(file)[0].replace("/", "."), *classes]) + "#" + function
        self.counts[method] = self.counts.get(method, 0) + 1
        return f"{method}/{self.counts[method]}"

    def is_wanted(self, key):
        return not self.keys or any(overlap(key, wanted) for wanted in self.keys)

    def declare(self, suite, key, display, function, is_marked_hidden=False):
        """Reads what the decorators of gradescope_utils have left on a test's function."""
        inner = function
        while hasattr(inner, "__wrapped__"):
            inner = inner.__wrapped__
        file = self.name_of(inner.__code__.co_filename) if hasattr(inner, "__code__") else None
        visibility = getattr(function, "__visibility__", "visible")
        if visibility == "visible":
            visibility = "suppressed" if is_marked_hidden or hasattr(function, "__hide_errors__") else ""
        self.send("DECLARED", [key], True, display, values=[
            suite, f"{file}#{inner.__qualname__}" if file else "",
            str(getattr(function, "__weight__", "")), str(visibility), ""])

    def name_of(self, path):
        """A file's name in the project, or None if it is a library's."""
        whole = os.path.normpath(os.path.join(self.root, path))
        if path.startswith("<") or not whole.startswith(self.root + os.sep):
            return None
        name = whole[len(self.root) + 1:].replace(os.sep, "/")
        return self.renamed.get(name, name)

    def crash_report(self, thrown):
        frames = [(self.name_of(frame.filename), frame) for frame in traceback.extract_tb(thrown.__traceback__)]
        if isinstance(thrown, SyntaxError) and thrown.filename:
            place = traceback.FrameSummary(thrown.filename, thrown.lineno or 1, "<module>", line=thrown.text or "")
            frames.append((self.name_of(thrown.filename), place))
        frames = [(name, frame) for name, frame in frames if name]
        kind = type(thrown).__name__
        detail = thrown.msg if isinstance(thrown, SyntaxError) else brief(thrown).replace(self.root + os.sep, "")
        summary = f"{kind}: {detail}" if detail else kind
        trace = "".join(f'  File "{name}", line {frame.lineno}, in {frame.name}\n    {frame.line}\n'
                        for name, frame in frames[-MOST_TRACED:])
        places = list(dict.fromkeys((name, frame.lineno or 1) for name, frame in reversed(frames)))[:MOST_FRAMES]
        return b"".join([number(len(places)), *(text(name) + number(line) for name, line in places),
                         text(kind), text(summary), text(trace + summary), text(""), b"\0"])
