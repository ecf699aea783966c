"""What the Windows console needs in place of a Unix terminal's care for stdout."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from sixrooms.errors import Refusal

if sys.platform == "win32":
    import ctypes
    import msvcrt

    @contextmanager
    def stdout_on_console() -> Iterator[None]:
        """Puts back the console's mode: PDCurses can leave one that shows line ends as text."""
        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(1)), ctypes.c_ulong()
        if not ctypes.windll.kernel32.GetConsoleMode(console, ctypes.byref(mode)):
            raise Refusal("on Windows the screen cannot be drawn while output is redirected")
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleMode(console, mode)
