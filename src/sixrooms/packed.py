"""The bytecode of what comes before the first frame, in one file that a checkout's launcher reads.

Finding and reading so many small files is a tenth of that wait. A module whose source has
changed since it was packed is imported as usual, so a pack can be out of date but never wrong.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType

_FOLDER = os.path.dirname(os.path.realpath(__file__))
_MAKER = sys.version, sys.flags.optimize, _FOLDER  # Another Python or checkout has no use for it.

_Entry = tuple[str, tuple[int, int] | None, CodeType]  # A path, its stamp, and its code.


def write_pack(path: str) -> None:
    """With all of our modules that have been imported."""
    entries = {
        name: (source, _stamp(source), SourceFileLoader(name, source).get_code(name))
        for name, module in sys.modules.items()
        if name.startswith("sixrooms.") and (source := module.__file__)
    }
    with open(path, "wb") as file:
        marshal.dump((_MAKER, entries), file)


def use_pack(path: str) -> None:
    try:
        with open(path, "rb") as file:
            maker, entries = marshal.loads(file.read())
    except (OSError, EOFError, ValueError, TypeError):
        return
    if maker == _MAKER:
        sys.meta_path.insert(0, _Finder(entries))


class _Finder:
    def __init__(self, entries: dict[str, _Entry]) -> None:
        self._entries = entries

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._entries:
            return None
        source, stamp, code = self._entries.pop(name)
        if _stamp(source) != stamp:
            return None
        spec = ModuleSpec(name, _Loader(name, source, code), origin=source)
        spec.has_location, spec.cached = True, ""  # Naming the file of its bytecode takes time.
        if source.endswith("__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(source)]
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, source: str, code: CodeType) -> None:
        super().__init__(name, source)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        return self._code


def _stamp(source: str) -> tuple[int, int] | None:
    try:
        status = os.stat(source)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
