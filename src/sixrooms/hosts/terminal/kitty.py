"""The kitty keyboard protocol, in which a terminal tells when a key is let go.

A key that types text is still pressed as that text. All else comes as
`CSI code:shifted:base ; modifiers:event u`, or ends as it did before if it is an arrow or the like.
"""

import re
import sys
from collections.abc import Callable

from sixrooms.app import keys
from sixrooms.app.keys import Key

ASK = b"\x1b[?u"  # A terminal that lacks the protocol does not answer.
# Unambiguous keys (1), their releases (2), and their other names (4).
PUSH = b"\x1b[>7u"
ASK_VERSION = b"\x1b[>q"
POP = b"\x1b[<u"
ANSWER = r"\x1b\[\?(\d{1,9})u"

# These would have been signals, had the terminal sent them as control characters.
SIGNAL_KEYS = {"ctrl-c": "SIGINT", "ctrl-z": "SIGTSTP", "ctrl-\\": "SIGQUIT"}

_REPORT = r"""(?x) \x1b\[ (?P<code>\d{0,7}) (?::(?P<shifted>\d{0,7}))? (?::(?P<base>\d{0,7}))?
    (?:;(?P<modifiers>\d{0,3}) (?::(?P<event>\d))?)? (?:;[\d:]*)?
    (?P<end>[u~A-Z])"""
_VERSION = r"\x1bP>\|(?:(\w+)\((\d{1,4})\.(\d{1,4}))?"
# Before these versions, Enter, Tab and Backspace are sent once more when they are let go.
_FIRST_TO_SEND_ONCE = {"kitty": (0, 33), "foot": (1, 20)}
_SENT_TWICE = ("\r", "\t", "\x7f")
_TELLS_RELEASES = 2
_REPEAT, _RELEASE = "2", "3"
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


class Reports:
    """Reads the protocol's sequences. `usual` reads keys as they are sent without it."""

    def __init__(self, usual: Callable[[str], Key | None]) -> None:
        self.was_answered = False
        self.tells_releases = False
        self._usual = usual
        self._down: dict[Key, Key] = {}  # What each key, by its plain name, was pressed as.
        self._sends_twice = False
        self._sent_once: set[str] = set()

    def key(self, sent: str) -> Key | None:
        """None for what is no key: the terminal's answer, or Shift by itself."""
        if len(sent) == 1:
            return self._typed(sent)
        if answer := re.fullmatch(ANSWER, sent):
            self.was_answered = True
            self.tells_releases = bool(int(answer[1]) & _TELLS_RELEASES)
            self._down.clear()
            return None
        if version := re.match(_VERSION, sent):
            name, major, minor = version.groups("0")
            self._sends_twice = (int(major), int(minor)) < _FIRST_TO_SEND_ONCE.get(name, (0, 0))
            return None
        report = re.fullmatch(_REPORT, sent)
        return self._reported(report) if report else self._usual(sent)

    def _typed(self, character: str) -> Key | None:
        if self._sends_twice and character in _SENT_TWICE:
            # The second counts, for a first may be the release of the Enter that started the game.
            self._sent_once ^= {character}
            if character in self._sent_once:
                return None
        key = self._usual(character)
        if key and self.tells_releases:
            plain = key.lower()
            if self._down.get(plain) == plain:  # It repeats, whatever Shift has done since.
                return plain
            self._down[plain] = key
        return key

    def _reported(self, report: re.Match[str]) -> Key | None:
        plain = self._unmodified(report)
        if report["event"] == _RELEASE:
            self.tells_releases = True
            # A key is let go under the name it was pressed by, whatever Shift has done since.
            pressed = self._down.pop(plain, None) or self._down.pop(
                _character(report["shifted"]), None
            )
            return keys.RELEASED + pressed if pressed and pressed != keys.UNKNOWN else None
        if int(report["code"] or 1) in _LOCKS_AND_MODIFIERS:
            return None
        if report["event"] == _REPEAT:
            key = self._down.setdefault(plain, self._pressed(report))
            return None if key == keys.UNKNOWN else key
        self._down[plain] = self._pressed(report)
        return self._down[plain]

    def _pressed(self, report: re.Match[str]) -> Key:
        modifiers = max(int(report["modifiers"] or 1) - 1, 0) & ~(_CAPS_LOCK | _NUM_LOCK)
        key = self._unmodified(report)
        if modifiers & ~_SHIFT == _CTRL:
            # On a Cyrillic layout, say, Ctrl-C is known by where the key lies.
            name = f"ctrl-{key if key.isascii() else _character(report['base'])}"
            return name if name in SIGNAL_KEYS else {"ctrl-l": keys.REDRAW}.get(name, keys.UNKNOWN)
        if modifiers == _SHIFT:
            if report["shifted"]:
                return _character(report["shifted"])
            return key.upper() if len(key) == 1 else keys.WITH_SHIFT.get(key, key)
        return {0: key, _ALT: keys.ALT + key}.get(modifiers, keys.UNKNOWN)

    def _unmodified(self, report: re.Match[str]) -> Key:
        code, end = report["code"], report["end"]
        if key := _PAD.get(int(code or 0)):
            return key
        if end == "u":
            return _character(code)
        return self._usual(f"\x1b[{code if end == '~' else ''}{end}") or keys.UNKNOWN


def _character(code: str | None) -> Key:
    number = int(code or 0)
    return keys.from_character(chr(number)) if number <= sys.maxunicode else keys.UNKNOWN
