"""What makes the imports that follow it quicker, since they are most of the first frame's wait."""

import gc
import sys
from functools import partial
from importlib import import_module
from types import ModuleType

# `dataclasses` wants these for `asdict`, and for a class with no docstring. They are a tenth of
# the wait. Python 3.12 and 3.13 ask for `inspect` at once, and so gain little.
_SELDOM_USED = ("copy", "inspect")


def hasten_imports() -> None:
    gc.set_threshold(200_000)  # Importing makes many objects and no garbage.
    put_off = [name for name in _SELDOM_USED if name not in sys.modules]
    for name in put_off:
        sys.modules[name] = forwarder = ModuleType(name)
        vars(forwarder)["__getattr__"] = partial(_from_the_real, name)
    import_module("dataclasses")
    for name in put_off:  # Every other module gets the real ones.
        del sys.modules[name]


def _from_the_real(module: str, name: str) -> object:
    return getattr(import_module(module), name)
