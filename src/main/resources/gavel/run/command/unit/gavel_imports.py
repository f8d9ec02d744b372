"""Decides what the tests' imports find."""

import ast
import builtins
import dis
import importlib.machinery
import importlib.util
import linecache
import os
import sys
import types

import gavel_gradescope


class Missing:
    """Takes the place of a name that the tests import and the student's module lacks."""

    def __init__(self, lack):
        self.lack = lack


class Imports:
    def __init__(self, settings, events):
        self.settings = settings
        self.events = events
        self.folders = [os.path.abspath(folder) for folder in settings["folders"]]
        self.students = set()
        self.lacks = {}
        self.importers = []
        self.last_failure = None
        self.plain_import = builtins.__import__

    @staticmethod
    def is_installed(module):
        try:
            return importlib.util.find_spec(module) is not None
        except (ImportError, ValueError):
            return False

    def is_teachers(self, module):
        path = "/" + module.replace(".", "/")
        return any(path + end in "/" + file for file in self.events.test_files for end in ("/", ".py"))

    def prepare(self):
        """Libraries are loaded now, so that no file of the student's can take their place."""
        gavel_gradescope.install()
        for module in self.settings["imports"]:
            if module in self.settings["own"] or not (module in sys.modules or self.is_installed(module)):
                self.students.add(module)
            elif not self.is_teachers(module):
                importlib.import_module(module)
        scripts = [script for script in self.settings["scripts"] if not os.path.exists(script)]
        if self.events.job == "REHEARSE":
            sys.meta_path.insert(0, StandIns(self))
            for script in scripts:
                open(os.path.basename(script), "a").close()
        else:
            self.rename_sole_file(scripts)

    def rename_sole_file(self, scripts):
        """A hand-in of one file, such as jkim.py, is the one file that the tests ask for."""
        absent = {module + ".py" for module in self.students
                  if not self.is_teachers(module) and not importlib.machinery.PathFinder.find_spec(module, self.folders)}
        absent.update(scripts)
        sole = self.settings["sole"]
        if sole and len(absent) == 1 and os.path.splitext(sole.partition("/")[0])[0] not in self.students:
            (name,) = absent
            os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
            with open(sole, "rb") as source, open(os.open(name, os.O_WRONLY | os.O_CREAT, 0o755), "wb") as copy:
                copy.write(source.read())
            self.events.renamed[name] = sole
            importlib.invalidate_caches()

    def open_project(self):
        sys.path[:0] = self.folders
        for module in self.students.intersection(sys.modules):
            if module in self.settings["own"] and importlib.machinery.PathFinder.find_spec(module, self.folders):
                del sys.modules[module]
        builtins.__import__ = self.tolerant_import

    def tolerant_import(self, name, globals=None, locals=None, fromlist=(), level=0):
        """'from lamp import a, b' works without b, so that only the tests which use b fail."""
        importer = (globals or {}).get("__file__") or "<none>"
        if self.events.name_of(importer) not in self.events.test_files:
            return self.plain_import(name, globals, locals, fromlist, level)
        try:
            module = self.plain_import(name, globals, locals, fromlist, level)
        except BaseException as thrown:
            self.last_failure = thrown
            raise
        file = self.events.name_of(getattr(module, "__file__", None) or "<none>")
        absent = [one for one in fromlist or () if one != "*" and not hasattr(module, one)]
        if not absent or not file or file in self.events.test_files or is_guarded(importer, sys._getframe(1).f_lineno):
            return module
        self.importers.append(globals)
        return types.SimpleNamespace(**{one: Missing(f"{file} lacks {one}") if one in absent else getattr(module, one)
                                        for one in fromlist})

    def end_collection(self):
        """A use of a missing name now raises NameError."""
        builtins.__import__ = self.plain_import
        for names in self.importers:
            for name in [name for name, value in names.items() if type(value) is Missing]:
                self.lacks[name] = names.pop(name).lack

    def lack_in(self, function):
        """What a test names and the student lacks, or "". The test might else catch the NameError."""
        while hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        codes = [function.__code__] if self.lacks and hasattr(function, "__code__") else []
        for code in codes:
            codes += [inner for inner in code.co_consts if isinstance(inner, types.CodeType)]
        used = (step.argval for code in codes for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
        return next((self.lacks[name] for name in used if name in self.lacks and name not in function.__globals__), "")

    def lack_shown_by(self, thrown):
        if isinstance(thrown, NameError):
            return next((lack for name, lack in self.lacks.items() if f"name '{name}' is not" in str(thrown)), "")
        if isinstance(thrown, ModuleNotFoundError) and (thrown.name or "").partition(".")[0] in self.students:
            return thrown.name.replace(".", "/") + ".py is missing"
        return ""


def is_guarded(file, line):
    """Whether the tests go on by themselves when the import on this line fails."""
    return any(
        node.lineno <= line <= node.body[-1].end_lineno
        and not all(any(isinstance(part, ast.Raise) for part in ast.walk(handler)) for handler in node.handlers)
        for node in ast.walk(ast.parse("".join(linecache.getlines(file)))) if isinstance(node, ast.Try))


class StandIns:
    """With no solution at hand, each of the student's modules is one that has every name."""

    def __init__(self, imports):
        self.imports = imports

    def find_spec(self, name, path=None, target=None):
        if name.partition(".")[0] in self.imports.students and not self.imports.is_teachers(name):
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        from unittest.mock import MagicMock

        def call(*arguments, **named):
            """As a decorator, it must leave the test in place."""
            decorates = len(arguments) == 1 and isinstance(arguments[0], (type, types.FunctionType))
            return arguments[0] if decorates else MagicMock(side_effect=call)

        def anything(name):
            if name.startswith("__"):
                raise AttributeError(name)
            return MagicMock(name=name, __name__=name, side_effect=call)

        module.__getattr__ = anything
        module.__file__ = os.path.abspath(module.__name__.replace(".", "/") + ".py")
        module.__all__ = self.names_in(module.__name__.replace(".", "/") + ".py")

    def names_in(self, file):
        """For 'import *', the names that a skeleton defines."""
        for folder in self.imports.folders:
            try:
                with open(os.path.join(folder, file), "rb") as source:
                    return [name for name in compile(source.read(), file, "exec").co_names if name.isidentifier() and name[0] != "_"]
            except (OSError, SyntaxError):
                continue
        return []
