"""Runs tests with unittest."""

import importlib
import os
import sys
import unittest

import gavel_failures


def run(settings, events, imports):
    if settings["runsDisabled"]:
        enable_skipped()
    imports.open_project()
    sys.argv[:] = ["python -m unittest"]
    tests = []
    try:
        for file in events.suites:
            for test in flattened(unittest.defaultTestLoader.loadTestsFromModule(load(file))):
                tests.append((file, events.next_key(file, [type(test).__name__], test._testMethodName), test))
    except BaseException as thrown:
        if not isinstance(thrown, unittest.SkipTest):
            gavel_failures.report(events, imports, [""], thrown, is_test=False, printed=events.take_printed())
        return
    imports.end_collection()
    if events.job == "RUN":
        events.send("PLANNED", [key for _, key, _ in tests])
        wanted = [(key, test) for _, key, test in tests if events.is_wanted(key)]
        unittest.TestSuite(test for _, test in wanted).run(Reporter(events, imports, wanted))
        return
    for file, key, test in tests:
        if events.job == "DECLARE" or counts(type(test), function_of(test)):
            events.declare(file, key, test.shortDescription() or "", function_of(test))
        else:
            events.send("SKIPPED", [key])


def enable_skipped():
    """skipIf and skipUnless still hold."""
    unittest.skip = lambda reason: reason if callable(reason) else lambda test: test


def counts(*class_and_function):
    return not any(getattr(part, mark, False) for part in class_and_function
                   for mark in ("__unittest_skip__", "__unittest_expecting_failure__"))


def function_of(test):
    return getattr(test, test._testMethodName)


def load(file):
    """Imports a file as discovery does: from the first folder above it that is no package."""
    folder, name = os.path.split(os.path.abspath(os.path.splitext(file)[0]))
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder, package = os.path.split(folder)
        name = package + "." + name
    sys.path.insert(0, folder)
    return importlib.import_module(name)


def flattened(suite):
    for part in suite:
        yield from flattened(part) if isinstance(part, unittest.TestSuite) else [part]


class Reporter(unittest.TestResult):
    def __init__(self, events, imports, tests):
        super().__init__()
        self.events, self.imports, self.tests = events, imports, tests
        self.keys = {id(test): key for key, test in tests}
        self.thrown = self.skip_reason = None
        self.passed = False

    def startTest(self, test):
        self.thrown = self.skip_reason = None
        self.passed = False
        self.events.take_printed()
        self.events.send("STARTED", [self.keys[id(test)]], True)

    def addSuccess(self, test):
        self.passed = True

    def addError(self, test, error):
        if isinstance(test, unittest.TestCase):
            self.thrown = self.thrown or error[1]
        else:
            gavel_failures.report(self.events, self.imports, self.keys_around(test), error[1], is_test=False)

    addFailure = addError

    def keys_around(self, fixture):
        """For a failure of setUpClass or the like, which is described as "setUpClass (module.Class)"."""
        owner = fixture.description.partition("(")[2].rstrip(")") + "."
        return [key for key, test in self.tests if test.id().startswith(owner)]

    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)

    def addSkip(self, test, reason):
        self.skip_reason = reason

    def addExpectedFailure(self, test, error):
        self.skip_reason = "it is expected to fail"

    def addUnexpectedSuccess(self, test):
        self.thrown = AssertionError("the test was expected to fail")

    def stopTest(self, test):
        keys, lack = [self.keys[id(test)]], self.imports.lack_in(function_of(test))
        fields = dict(display=test.shortDescription() or "", printed=self.events.take_printed())
        if lack:
            self.events.send("UNCOMPILED", keys, True, message=lack, **fields)
        elif self.thrown:
            gavel_failures.report(self.events, self.imports, keys, self.thrown, **fields)
        elif self.skip_reason is not None:
            self.events.send("SKIPPED", keys, True, message=self.skip_reason, **fields)
        elif self.passed:
            self.events.send("PASSED", keys, True, values=gavel_failures.share_of(function_of(test)), **fields)
        else:
            # unittest lets a KeyboardInterrupt through, which ends the run.
            self.events.send("EXITING", thrown=sys.exc_info()[1])
