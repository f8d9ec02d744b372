"""Runs tests with pytest, as one of its plugins."""

import os
import sys

import pytest

import gavel_failures
import gavel_unittest

# The student's code shares this process, so each test must run in it, once, and in the same order.
UNWANTED_PLUGINS = ("randomly", "random_order", "cacheprovider")


def run(settings, events, imports):
    reporter = Reporter(events, imports, settings["runsDisabled"])
    if settings["runsDisabled"]:
        gavel_unittest.enable_skipped()
    options = ["-c", settings["ini"], "--rootdir=.", "--confcutdir=.", "--maxfail=0", "--tb=native", "--color=no"]
    options += ["-pno:" + plugin for plugin in UNWANTED_PLUGINS]
    options += {"RUN": [], "DECLARE": ["--collect-only"], "REHEARSE": ["--setup-plan"]}[events.job]
    sys.argv[:] = ["pytest"]
    pytest.main([*options, *(os.path.join(".", suite) for suite in events.suites)], plugins=[reporter])
    # pytest ends before its session if it cannot read its options, or import a conftest.py.
    if imports.last_failure:
        gavel_failures.report(events, imports, [""], imports.last_failure, is_test=False)
    else:
        raise RuntimeError("pytest stopped: " + " ".join(events.take_printed().split()[-80:]))


class Reporter:
    def __init__(self, events, imports, runs_disabled):
        self.events, self.imports, self.runs_disabled = events, imports, runs_disabled
        self.keys = {}
        self.item = self.thrown = self.skip_reason = self.compared = self.failed_comparison = None
        self.printed = ""
        self.passed = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_load_initial_conftests(self):
        """The installed plugins are loaded by now, so a student's file cannot pass for one."""
        self.imports.open_project()

    def pytest_exception_interact(self, node, call, report):
        if report.when == "collect":
            thrown = call.excinfo.value
            thrown = thrown.__cause__ if type(thrown).__name__ == "CollectError" and thrown.__cause__ else thrown
            gavel_failures.report(self.events, self.imports, [""], thrown, is_test=False, printed=report.capstdout)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items):
        yield
        self.imports.end_collection()
        for item in items:
            for node in item.listchain() if self.runs_disabled else ():
                node.own_markers = [mark for mark in node.own_markers if mark.name != "skip"]
            classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
            function = getattr(item, "originalname", None) or "doctest"
            self.keys[item] = self.events.next_key(self.suite_of(item), classes, function)
            if self.events.job == "DECLARE":
                self.declare(item, self.keys[item])
        if self.events.job == "RUN":
            self.events.send("PLANNED", list(self.keys.values()))
        items[:] = [item for item in items if self.events.is_wanted(self.keys[item])]

    def suite_of(self, item):
        return self.events.name_of(str(item.getparent(pytest.File).fspath))

    def declare(self, item, key):
        self.events.declare(self.suite_of(item), key, display_of(item), getattr(item, "function", None),
                            item.get_closest_marker("hidden") is not None)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item):
        self.item = item
        self.thrown = self.skip_reason = self.compared = self.failed_comparison = None
        self.passed = False
        if self.events.job == "RUN":
            self.events.send("STARTED", [self.keys[item]], True)
        outcome = yield
        if outcome.excinfo:
            self.events.send("EXITING", thrown=outcome.excinfo[1])
        elif self.events.job == "RUN":
            self.finish(item)
        else:
            self.rehearsed(item)

    def pytest_assertrepr_compare(self, op, left, right):
        self.compared = (left, right) if op == "==" else None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call):
        report = (yield).get_result()
        self.printed = report.capstdout + report.capstderr
        if report.failed and not self.thrown:
            self.thrown = call.excinfo.value if call.excinfo else AssertionError(str(report.longrepr))
            self.failed_comparison = self.compared
        elif report.skipped:
            self.skip_reason = getattr(report, "wasxfail", None) or (str(call.excinfo.value) if call.excinfo else "")
        self.passed |= report.passed and report.when == "call"

    def finish(self, item):
        function = getattr(item, "function", None)
        keys, lack = [self.keys[item]], self.imports.lack_in(function)
        fields = dict(display=display_of(item), printed=self.printed)
        if lack and self.skip_reason is None:
            self.events.send("UNCOMPILED", keys, True, message=lack, **fields)
        elif self.thrown:
            gavel_failures.report(self.events, self.imports, keys, self.thrown, compared=self.failed_comparison, **fields)
        elif self.skip_reason is not None or not self.passed:
            self.events.send("SKIPPED", keys, True, message=self.skip_reason or "", **fields)
        else:
            self.events.send("PASSED", keys, True, values=gavel_failures.share_of(function), **fields)

    def rehearsed(self, item):
        # A doctest cannot be set up without running its fixtures.
        if self.thrown and isinstance(item, pytest.Function):
            self.events.send("THREW", message=f"{item.nodeid}: {getattr(self.thrown, 'msg', None) or describe(self.thrown)}")
        elif "empty parameter set" in (self.skip_reason or ""):
            # Its cases come from the student's module.
            self.declare(item, self.keys[item].rpartition("/")[0])
        elif (self.skip_reason is None and not item.get_closest_marker("xfail")
              and gavel_unittest.counts(getattr(item, "cls", None), getattr(item, "function", None))):
            self.declare(item, self.keys[item])
        else:
            self.events.send("SKIPPED", [self.keys[item]])

    def pytest_keyboard_interrupt(self, excinfo):
        self.events.send("EXITING", thrown=excinfo.value)

    def pytest_internalerror(self, excinfo):
        self.events.send("EXITING", thrown=excinfo.value)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtestloop(self):
        """What pytest does after its last test bears on no result, so gavel ends the process here."""
        outcome = yield
        if not outcome.excinfo:
            self.events.send("DONE")


def display_of(item):
    return item.callspec.id if hasattr(item, "callspec") and item.callspec.id != "NOTSET" else ""


def describe(thrown):
    if type(thrown).__name__ == "FixtureLookupError":
        return f"there is no fixture '{thrown.argname}'; if it is a plugin's, install that plugin"
    return f"{type(thrown).__name__}: {thrown}"
