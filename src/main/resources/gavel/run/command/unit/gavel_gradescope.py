"""The parts of gradescope_utils that tests import, so that it need not be installed."""

import functools
import os
import sys
import types


def marking(attribute, usual=None):
    def decorator(value=usual, *more, **named):
        def mark(function):
            setattr(function, attribute, value)
            return function
        return mark
    return decorator


def passing(keyword, attribute, mark):
    """A decorator that hands its test a function, which stores a value on the test."""
    def decorator(*arguments, **named):
        def wrap(function):
            @functools.wraps(function)
            def test(*given, **options):
                return function(*given, **options, **{keyword: lambda value: setattr(test, attribute, value)})
            return mark(*arguments, **named)(test)
        return wrap
    return decorator


def check_submitted_files(paths, base=None):
    return [path for path in paths if not os.path.isfile(path)]


def install():
    package = "gradescope_utils.autograder_utils"
    modules = {
        "gradescope_utils": {},
        package: {},
        package + ".decorators": dict(
            weight=marking("__weight__"), number=marking("__number__"), tags=marking("__tags__"),
            visibility=marking("__visibility__"), hide_errors=marking("__hide_errors__", "Test failed"),
            partial_credit=passing("set_score", "__score__", marking("__weight__")),
            leaderboard=passing("set_leaderboard_value", "__leaderboard_value__", marking("__leaderboard_column__"))),
        package + ".files": dict(check_submitted_files=check_submitted_files, SUBMISSION_BASE=os.getcwd()),
        package + ".json_test_runner": dict(JSONTestRunner=None),
    }
    for name, contents in modules.items():
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(contents, __path__=[])
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], child, sys.modules[name])
