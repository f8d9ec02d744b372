"""Lists or runs unit tests. PythonTests.java gives the settings, as JSON in the first argument."""

import gc
import importlib
import json
import os
import sys

from gavel_events import Events
from gavel_imports import Imports


def main():
    settings = json.loads(sys.argv[1])
    sys.path += settings["libraries"]
    os.chdir(settings["root"])
    events = Events(settings["tests"])
    imports = Imports(settings, events)
    # Nothing that is loaded here becomes garbage.
    gc.disable()
    for module in settings["required"]:
        if not imports.is_installed(module):
            sys.exit(f"the module {module} is not installed for {sys.executable}; "
                     f"install it, as with '{sys.executable} -m pip install {module}'")
    framework = importlib.import_module("gavel_" + settings["runner"])
    imports.prepare()
    gc.freeze()
    gc.enable()
    events.begin()
    try:
        framework.run(settings, events, imports)
        events.send("DONE")
    except BaseException as thrown:
        events.send("EXITING", thrown=thrown)
    os._exit(0)


main()
