"""Turns what a test threw into an event."""

import ast
import linecache
import re
import traceback

from gavel_events import brief

OWN_TIMEOUT = re.compile(r"(TimeoutExpired|FunctionTimedOut): |TimeoutError: '?Timed Out|Failed: Timeout ")
EXPECTED_NAME = re.compile(r"expect|want|correct|answer|solution|target", re.IGNORECASE)
UNITTEST_COMPARISON = re.compile(r"assert(Almost|Count)?Equal")


def report(events, imports, keys, thrown, is_test=True, compared=None, **fields):
    """`compared` are the two sides of a failed == in an assert statement."""
    lack = imports.lack_shown_by(thrown)
    kind, message, values = "THREW", "", ()
    if lack or isinstance(thrown, SyntaxError):
        kind, message = "UNCOMPILED", lack
    elif OWN_TIMEOUT.match(f"{type(thrown).__name__}: {brief(thrown)}"):
        kind, message = "TIMED_OUT", brief(thrown)
    elif isinstance(thrown, AssertionError) or type(thrown).__name__ in ("Failed", "DocTestFailure"):
        kind, message = "FAILED", brief(thrown)
        if hasattr(thrown, "example") and hasattr(thrown, "got"):
            message = f"{thrown.example.source.strip()} gives {thrown.got.strip()}, not {thrown.example.want.strip()}"
        values = expected_and_actual(events, thrown, compared)
        # The rest of the message only compares the two values.
        message = message.partition("\n")[0] if values else message
    events.send(kind, keys, is_test, thrown=thrown, message=message, values=values, **fields)


def expected_and_actual(events, thrown, compared):
    frames = list(traceback.walk_tb(thrown.__traceback__))
    for frame, _ in frames:
        if UNITTEST_COMPARISON.fullmatch(frame.f_code.co_name) and {"first", "second"} <= set(frame.f_locals):
            compared = frame.f_locals["first"], frame.f_locals["second"]
            break
    places = [(frame.f_code.co_filename, line) for frame, line in frames
              if events.name_of(frame.f_code.co_filename) in events.test_files]
    if not compared or not places:
        return ()
    sides = operands_at(*places[-1])
    # Neither framework fixes the order, so the side that looks more like a constant is the expected one.
    left_is_expected = len(sides) == 2 and likeness(sides[0]) > likeness(sides[1])
    show = str if all(isinstance(side, str) for side in compared) else repr
    return [brief(side, show) for side in (compared if left_is_expected else compared[::-1])]


def operands_at(file, line):
    for node in ast.walk(ast.parse("".join(linecache.getlines(file)))):
        if isinstance(node, (ast.Assert, ast.Expr)) and node.lineno <= line <= node.end_lineno:
            check = node.test if isinstance(node, ast.Assert) else node.value
            if isinstance(check, ast.Compare):
                return [check.left, *check.comparators]
            if isinstance(check, ast.Call):
                return check.args[:2]
    return []


def likeness(side):
    parts = list(ast.walk(side))
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    return 2 if not names else 1 if any(map(EXPECTED_NAME.search, names)) else 0


def share_of(function):
    """The part of its weight that a test has given itself, through gradescope_utils' partial_credit."""
    score, weight = getattr(function, "__score__", None), getattr(function, "__weight__", 0)
    return [repr(max(0.0, min(1.0, score / weight)))] if score is not None and weight > 0 else []
