"""The kitty keyboard protocol, in which a terminal tells when a key is let go.

Every key then comes as `CSI code:shifted:base ; modifiers:event ; text u`, or ends as it did
before if it is an arrow or the like.
"""

import re
import sys
from collections.abc import Mapping

from sixrooms.terminal import keys
from sixrooms.terminal.keys import Key

ASK = b"\x1b[?u"  # A terminal that lacks the protocol does not answer.
PUSH = b"\x1b[>31u"  # Every key, with its releases, its shifted form and its text.
POP = b"\x1b[<u"
ANSWER = r"\x1b\[\?(\d{1,9})u"

# These would have been signals, had the terminal sent them as control characters.
SIGNAL_KEYS = {"ctrl-c": "SIGINT", "ctrl-z": "SIGTSTP", "ctrl-\\": "SIGQUIT"}

_REPORT = r"""(?x) \x1b\[ (?P<code>\d{0,7}) (?::(?P<shifted>\d{0,7}))? (?::(?P<base>\d{0,7}))?
    (?:;(?P<modifiers>\d{0,3}) (?::(?P<event>\d))?)? (?:;(?P<text>\d{1,7})[\d:]*)?
    (?P<end>[u~A-H])"""
_TELLS_RELEASES = 2
_RELEASE = "3"
_SHIFT, _ALT, _CTRL, _CAPS_LOCK, _NUM_LOCK = 1, 2, 4, 64, 128
_LOCKS_AND_MODIFIERS = {*range(57358, 57361), *range(57441, 57455)}
_PAD = dict(
    enumerate(
        (
            *"0123456789./*-+",
            *(keys.ENTER, "=", ",", keys.LEFT, keys.RIGHT, keys.UP, keys.DOWN),
            *(keys.PAGE_UP, keys.PAGE_DOWN, keys.HOME, keys.END),
            *(keys.UNKNOWN, keys.UNKNOWN, keys.PAD_MIDDLE),
        ),
        57399,
    )
)
_WITH_SHIFT = {keys.TAB: keys.SHIFT_TAB, **{arrow: key for key, arrow in keys.SHIFTED.items()}}


class Reports:
    """Reads the protocol's sequences. `usual` are the keys as they are sent without it."""

    def __init__(self, usual: Mapping[str, Key]) -> None:
        self.was_answered = False
        self.tells_releases = False
        self._usual = usual
        self._down: dict[str, Key] = {}

    def key(self, sequence: str) -> Key | None:
        """None for what is no key: the terminal's answer, or Shift by itself."""
        if answer := re.fullmatch(ANSWER, sequence):
            self.was_answered = True
            self.tells_releases = bool(int(answer[1]) & _TELLS_RELEASES)
            return None
        if not (report := re.fullmatch(_REPORT, sequence)):
            return self._usual.get(sequence, keys.UNKNOWN)
        # A key is let go under the name it was pressed by, whatever Shift has done since.
        button = f"{int(report['code'] or 1)}{report['end']}"
        if report["event"] == _RELEASE:
            self.tells_releases = True
            pressed = self._down.pop(button, None)
            return pressed and keys.RELEASED + pressed
        if int(report["code"] or 1) in _LOCKS_AND_MODIFIERS:
            return None
        key = self._pressed(report)
        if report["event"] in (None, "1") or button not in self._down:
            self._down[button] = key
        return self._down[button]

    def _pressed(self, report: re.Match[str]) -> Key:
        held = max(int(report["modifiers"] or 1) - 1, 0)
        modifiers = held & ~(_CAPS_LOCK | _NUM_LOCK)
        key = self._unmodified(report)
        if modifiers & ~_SHIFT == _CTRL:
            # On a Cyrillic layout, say, Ctrl-C is known by where the key lies.
            name = f"ctrl-{key if key.isascii() else _character(report['base'])}"
            return name if name in SIGNAL_KEYS else {"ctrl-l": keys.REDRAW}.get(name, keys.UNKNOWN)
        if report["text"] and not held & _CAPS_LOCK:
            return _character(report["text"])
        if modifiers == _SHIFT:
            if report["shifted"]:
                return _character(report["shifted"])
            return key.upper() if len(key) == 1 else _WITH_SHIFT.get(key, key)
        return {0: key, _ALT: keys.ALT + key}.get(modifiers, keys.UNKNOWN)

    def _unmodified(self, report: re.Match[str]) -> Key:
        code, end = report["code"], report["end"]
        if key := _PAD.get(int(code or 0)):
            return key
        if end == "u":
            return _character(code)
        return self._usual.get(f"\x1b[{code if end == '~' else ''}{end}", keys.UNKNOWN)


def _character(code: str | None) -> Key:
    number = int(code or 0)
    return keys.from_character(chr(number)) if number <= sys.maxunicode else keys.UNKNOWN
