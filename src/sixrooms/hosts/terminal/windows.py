"""What the Windows console needs that PDCurses does not see to."""

import os
import struct
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from sixrooms.app import keys
from sixrooms.app.keys import Key
from sixrooms.app.text import width
from sixrooms.errors import Refusal

# Of an INPUT_RECORD: its kind, whether the key went down, its virtual code, and the modifiers.
_RECORD = struct.Struct("<H2xi2xH4xI")
_RECORDS_AT_ONCE = 32
_KEY_EVENT = 1
_SHIFT_PRESSED = 0x10
_MODIFIERS_AND_LOCKS = (0x10, 0x11, 0x12, 0x14, 0x90, 0x91)
_SHIFTED_ARROWS = dict(zip((0x26, 0x25, 0x28, 0x27), keys.SHIFTED, strict=True))
_TAKES_ESCAPES = 0x5  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.
_CURSOR = struct.Struct("<4x2h14x")  # Of a CONSOLE_SCREEN_BUFFER_INFO.
_LAST_OF_16_BITS = "\uffff"
# In VS Code's terminal and in Wine, windows-curses names these keys as if they were the pad's.
_BY_NAME = {
    **dict(zip(("KEY_UP", "KEY_LEFT", "KEY_DOWN", "KEY_RIGHT"), keys.ARROWS, strict=True)),
    **dict(zip(("KEY_A2", "KEY_B1", "KEY_C2", "KEY_B3"), keys.ARROWS, strict=True)),
    **dict(zip(("KEY_SUP", "KEY_SLEFT", "KEY_SDOWN", "KEY_SRIGHT"), keys.SHIFTED, strict=True)),
    "KEY_A1": keys.HOME,
    "KEY_C1": keys.END,
    "KEY_A3": keys.PAGE_UP,
    "KEY_C3": keys.PAGE_DOWN,
    "KEY_B2": keys.PAD_MIDDLE,
    "KEY_PPAGE": keys.PAGE_UP,
    "KEY_NPAGE": keys.PAGE_DOWN,
    "KEY_HOME": keys.HOME,
    "KEY_END": keys.END,
    "KEY_ENTER": keys.ENTER,
    "PADENTER": keys.ENTER,
    "KEY_BACKSPACE": keys.BACKSPACE,
    "KEY_DC": keys.DELETE,
    "KEY_BTAB": keys.SHIFT_TAB,
    "KEY_RESIZE": keys.REDRAW,
}


def key_named(name: str) -> Key:
    return _BY_NAME.get(name, keys.UNKNOWN)


def one_cell_each(text: str) -> str:
    """PDCurses gives each 16 bits a cell, so any other width would shift the rest of the line."""
    return "".join(
        char if width(char) == 1 and char <= _LAST_OF_16_BITS else "?" * width(char)
        for char in unicodedata.normalize("NFC", text)
    )


if sys.platform == "win32":
    import ctypes
    import msvcrt

    class Keyboard:
        """Looks at keys before PDCurses does, which can make a digit of Shift with an arrow."""

        def __init__(self) -> None:
            self.shifted_arrow: Key | None = None  # What the latest key was, if it was one.
            self._handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))

        def wait(self, seconds: float) -> None:
            kernel = ctypes.windll.kernel32
            kernel.WaitForSingleObject(self._handle, round(1000 * seconds))
            records = ctypes.create_string_buffer(_RECORD.size * _RECORDS_AT_ONCE)
            count = ctypes.c_ulong()
            kernel.PeekConsoleInputW(self._handle, records, _RECORDS_AT_ONCE, ctypes.byref(count))
            for kind, is_down, code, held in _RECORD.iter_unpack(records.raw):
                if kind == _KEY_EVENT and is_down and code not in _MODIFIERS_AND_LOCKS:
                    self.shifted_arrow = (
                        _SHIFTED_ARROWS.get(code) if held & _SHIFT_PRESSED else None
                    )
                    return

    def obeys_escapes() -> bool:
        """PDCurses needs them beyond 16 colours. Wine accepts their mode, and then prints them."""
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        descriptor = os.open("CONOUT$", os.O_RDWR)  # The game's screen, which is about to be wiped.
        console = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))

        def cursor() -> tuple[int, ...]:
            info = ctypes.create_string_buffer(_CURSOR.size)
            kernel.GetConsoleScreenBufferInfo(console, info)
            return _CURSOR.unpack(info.raw)

        kernel.GetConsoleMode(console, ctypes.byref(mode))
        kernel.SetConsoleMode(console, _TAKES_ESCAPES)
        before = cursor()
        kernel.WriteConsoleW(console, "\x1b[m", 3, None, None)
        has_moved = cursor() != before
        kernel.SetConsoleMode(console, mode)
        os.close(descriptor)
        return not has_moved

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
