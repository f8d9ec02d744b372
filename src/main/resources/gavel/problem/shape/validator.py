#!/usr/bin/env python3
"""An input validator that gavel wrote from a problem's shape. The shapes are at the end."""
import operator
import re
import sys

ORDERS = {"increasing": operator.lt, "non-decreasing": operator.le, "decreasing": operator.gt, "non-increasing": operator.ge}
SHAPES = []
shape = SHAPES.append


def divide(a, b):
    return a // b if a >= 0 else -(-a // b)


def power(a, b):
    return a ** max(0, min(b, 200))


def within(value, bounds):
    return value is not None and bounds[0] <= value <= bounds[1]


class Whole:
    def read(self, word):
        return int(word) if re.fullmatch("0|-?[1-9][0-9]{0,18}", word) else None


class Real:
    """Read in units of the last decimal place."""

    def __init__(self, fewest, most):
        self.decimals = fewest, most

    def read(self, word):
        whole, _, part = word.partition(".")
        if re.fullmatch(r"-?[0-9]{1,80}(\.[0-9]+)?", word) and within(len(part), self.decimals):
            return int(whole + part.ljust(self.decimals[1], "0"))


class Words:
    def __init__(self, words):
        self.read = {word: place for place, word in enumerate(words)}.get


class Letters(Words):
    def __init__(self, alphabet, spaces):
        super().__init__(alphabet)
        self.spaces = spaces


class Text:
    """Blanks at the end of a line, and blank lines at the end of the input, do not count."""

    def __init__(self, content):
        self.lines = [line.rstrip(" \t\r") for line in content.split("\n")]
        self.last = max((number for number, line in enumerate(self.lines) if line), default=-1)
        self.number = self.place = 0

    def fail(self, why):
        print(f"line {self.number + 1}: {why}", file=sys.stderr)
        sys.exit(43)

    def require(self, holds, why):
        if not holds:
            self.fail(why)

    def line(self):
        return self.lines[self.number] if self.number < len(self.lines) else ""

    def has_more(self):
        return self.place < len(self.line())

    def take(self, whole_line=False):
        line, start = self.line(), self.place + (self.place > 0)
        end = -1 if whole_line else line.find(" ", start)
        self.place = len(line) if end < 0 else end
        return line[start:self.place]

    def end_line(self):
        self.require(not self.has_more(), "expected the end of the line")
        self.require(self.number <= len(self.lines) - bool(self.lines[-1] == ""), "the input ends too early")
        self.number, self.place = self.number + 1, 0

    def field(self, v, name, kind, bounds, length=None):
        """Leaves in v its value, or its length if it has one."""
        if length is None:
            words = [self.take()]
        elif isinstance(kind, Letters) and kind.spaces != "NONE":
            words = self.take(whole_line=True)
            self.require(kind.spaces == "ANY" or "  " not in " " + words, f"the words of {name} need single spaces")
        elif isinstance(kind, Letters):
            words = self.take() if length[1] > 0 else ""
        else:
            words = []
            while len(words) < length[1] and self.has_more():
                words.append(self.take())
        values = [kind.read(word) for word in words]
        self.require(all(within(value, bounds) for value in values), f"{name} is miswritten, or out of bounds")
        self.require(length is None or within(len(values), length), f"{name} has the wrong length")
        v[name], v[name, "values"] = values[0] if length is None else len(values), tuple(values)
        return values

    def starts(self, kind, bounds, length=None):
        word = self.line().split(" ")[0]
        if isinstance(kind, Letters):
            return all(kind.read(letter) is not None for letter in word) and (kind.spaces != "NONE" or within(len(word), length))
        return within(kind.read(word), bounds)

    def meet(self, name, values, distinct, order, counts):
        self.require(not distinct or len(set(values)) == len(values), f"the values of {name} must differ")
        self.require(order not in ORDERS or all(map(ORDERS[order], values, values[1:])), f"{name} must be {order}")
        self.require(all(within(values.count(value), times) for value, times in counts), f"a value of {name} comes too often, or too seldom")

    def repeat(self, v, times, is_open, sentinel, sums, distinct):
        turns, totals, seen = 0, [0] * len(sums), set()
        while (self.number <= self.last and self.line().strip() != sentinel) if is_open else turns < times[1]:
            yield
            turns += 1
            totals = [total + each() for total, (each, _) in zip(totals, sums)]
            self.require(all(total <= most for total, (_, most) in zip(totals, sums)), "a sum is too large")
            if distinct:
                seen.add(tuple(v[name, "values"] for name in distinct))
                self.require(len(seen) == turns, "an earlier line is the same")
        self.require(within(turns, times), "the number of repeats is out of bounds")
        if sentinel is not None:
            self.require(self.take(whole_line=True).strip() == sentinel, f"expected the line {sentinel}")
            self.end_line()

    def graph(self, vertices, count, writing, first, root, **kind):
        """Yields for the rest of each edge's line."""
        def vertex():
            return self.field({}, "a vertex", Whole(), (first, first + vertices - 1))[0] - first

        edges = []
        for child in range(count) if writing == "EDGES" else range(root is None, vertices):
            if root is not None and (self.line()[self.place:self.place + 30].split() or [""])[0] == str(root):
                self.take()
                if writing == "PARENT_LINES":
                    self.end_line()
                continue
            edges.append((vertex(), vertex() if writing == "EDGES" else child))
            if writing != "PARENTS":
                yield
        if writing == "PARENTS":
            self.end_line()
        self.require(len(edges) == count, "the number of edges is wrong")
        self.hold_to(vertices, edges, **kind)

    def hold_to(self, vertices, edges, simple, loops, connected, acyclic, directed, ordered):
        self.require(loops or all(a != b for a, b in edges), "an edge joins a vertex to itself")
        self.require(not ordered or all(a < b for a, b in edges), "an edge names its larger end first")
        self.require(not simple or len({edge if directed else frozenset(edge) for edge in edges}) == len(edges), "an edge is repeated")
        joins = joins_of(edges)
        self.require(not connected or joins >= vertices - 1, "the graph is not connected")
        self.require(not acyclic or (is_dag(edges) if directed else joins == len(edges)), "the graph has a cycle")


def joins_of(edges):
    """How many of the edges join what the earlier ones have not."""
    leaders = {}

    def leader(at):
        while at in leaders:
            leaders[at] = leaders.get(leaders[at], leaders[at])
            at = leaders[at]
        return at

    for a, b in edges:
        if leader(a) != leader(b):
            leaders[leader(b)] = leader(a)
    return len(leaders)


def is_dag(edges):
    waiting, leaving = {}, {}
    for a, b in edges:
        waiting[b] = waiting.get(b, 0) + 1
        leaving.setdefault(a, []).append(b)
    free = [a for a in leaving if a not in waiting]
    for a in free:
        for b in leaving.get(a, []):
            waiting[b] -= 1
            if not waiting[b]:
                free.append(b)
    return not any(waiting.values())


def main():
    content = sys.stdin.buffer.read().decode(errors="replace")
    for position in {0, *(int(word[6:]) for word in sys.argv[1:] if word.startswith("group="))}:
        text = Text(content)
        SHAPES[position](text, {})
        text.require(text.number > text.last, "expected the end of the input")
    sys.exit(42)
