"""Run under Pyodide: turns each archive in /work into one of bytecode, which starts far sooner."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_NO_SOURCE_TO_CHECK = bytes(12)

for path in Path("/work").glob("*.source"):
    with ZipFile(path) as source, ZipFile(path.with_suffix(".zip"), "w") as compiled:
        for name in source.namelist():
            data = source.read(name)
            if name.endswith(".py"):
                # Libraries go without their docstrings and assertions.
                is_bare = not name.startswith(("sixrooms/", "pyodide/", "_pyodide/"))
                code = compile(data, name, "exec", dont_inherit=True, optimize=2 * is_bare)
                name, data = f"{name}c", MAGIC_NUMBER + _NO_SOURCE_TO_CHECK + marshal.dumps(code)
            compiled.writestr(ZipInfo(name), data)
