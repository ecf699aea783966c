"""From the bytes that a terminal sends to keys. A sequence is one key, and never its letters.

Curses' own decoding knows only what the terminal's description lists, and spills the rest.
"""

import codecs
import re
from collections.abc import Callable, Mapping

from sixrooms.terminal import keys
from sixrooms.terminal.keys import Key

_ESC = "\x1b"
_PASTE_START = "\x1b[200~"
_PASTE_END = "\x1b[201~"
_SEQUENCE_SECONDS = 0.5  # On a slow line the rest of a sequence can lag this far behind.
_PASTE_SECONDS = 1.0  # A paste that falls silent for this long has lost its end.
_LONGEST_PASTE = 100_000  # The rest is dropped. A picture of the largest room is 40,200.
_EIGHT_BIT_FORMS = {0x9B: "\x1b[", 0xDC9B: "\x1b[", 0x8F: "\x1bO", 0xDC8F: "\x1bO"}

# These are compiled when first used, which is after the first frame.
_WHOLE = r"""(?sx)
    \x1b\x1b?(?:                          # rxvt marks Alt with a second Esc
        \[M... | \[\[. | \[\d+\$          # an old mouse report; Linux's and rxvt's function keys
        | \[(?![M[])[0-?]*[ -/]*[@-~] | O[0-9;]*[ -/<-~]
        | []P_^X].*?(?:\x07|\x1b\\)       # a terminal's answer to some other program
    )"""
_UNFINISHED = r"(?s)\x1b\x1b?(?:\[M.?.?|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[]P_^X].*)?\Z"
_BROKEN_OR_ALT = r"\x1b(?:\[[0-?]*[ -/]*|O[0-9;]*|(?P<letter>[^\x1b]))"


def _arrows(starts: tuple[str, ...], ends: str, names: tuple[Key, ...]) -> dict[str, Key]:
    return {start + end: name for start in starts for end, name in zip(ends, names, strict=True)}


_AFTER_ESC: dict[str, Key] = {
    **_arrows(("[", "O", "[1;1"), "ADBC", keys.ARROWS),
    **_arrows(("[1;2", "O2", "O1;2"), "ADBC", tuple(keys.SHIFTED)),
    **_arrows(("[",), "adbc", tuple(keys.SHIFTED)),
    **{f"O{end}": key for end, key in zip("jklmnopqrstuvwxy", "*+,-./0123456789", strict=True)},
    **dict.fromkeys(("[E", "OE", "[G", "OG"), "5"),  # The middle of the pad, without Num Lock.
    **dict.fromkeys(("[H", "OH", "[1~", "[7~"), keys.HOME),
    **dict.fromkeys(("[F", "OF", "[4~", "[8~"), keys.END),
    "[5~": keys.PAGE_UP,
    "[6~": keys.PAGE_DOWN,
    "[Z": keys.SHIFT_TAB,
    "OM": keys.ENTER,
}


class Decoder:
    """`own_keys` are what this kind of terminal sends, where that may not be the usual."""

    def __init__(self, escape_seconds: float, own_keys: Mapping[str, Key]) -> None:
        self.deadline: float | None = None  # When to stop waiting for the rest of something.
        self._escape_seconds = escape_seconds
        self.known = {**own_keys, **{_ESC + rest: key for rest, key in _AFTER_ESC.items()}}
        # A protocol may replace this.
        self.read_sequence: Callable[[str], Key | None] = self._look_up
        self._utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._unfinished = ""
        self._pasting = False
        self._pasted = ""
        self._tail_due = 0.0  # Until then, what was taken for Esc may yet prove to be a start.

    def feed(self, data: bytes, now: float) -> list[Key]:
        """The keys that are now whole. No data means that the line is silent."""
        if not data:
            return self._give_up(now) if self.deadline is not None and now >= self.deadline else []
        text = self._unfinished + self._utf8.decode(data).translate(_EIGHT_BIT_FORMS)
        if now < self._tail_due and text.startswith(("[", "O")):
            text = _ESC + text
        self._tail_due = 0.0
        found: list[Key] = []
        start = 0
        while start < len(text) and (taken := self._take(text, start)):
            key, start = taken
            found += [key] if key else []
        was_waiting = self._unfinished.strip(_ESC) and not found
        self._unfinished = text[start:]
        if self._pasting:
            self._pasted = (self._pasted + self._unfinished[: -len(_PASTE_END)])[:_LONGEST_PASTE]
            self._unfinished = self._unfinished[-len(_PASTE_END) :]
            self.deadline = now + _PASTE_SECONDS
        elif not self._unfinished:
            self.deadline = None
        elif not was_waiting:  # Or typing could keep an unfinished sequence open for ever.
            is_begun = self._unfinished.strip(_ESC)
            self.deadline = now + (_SEQUENCE_SECONDS if is_begun else self._escape_seconds)
        return found

    def _take(self, text: str, start: int) -> tuple[Key | None, int] | None:
        """The key at `start`, if that is one, and where it ends. None if it is unfinished."""
        if self._pasting:
            if (end := text.find(_PASTE_END, start)) < 0:
                return None
            return self._paste_ending_in(text[start:end]), end + len(_PASTE_END)
        if text[start] != _ESC:
            return self.known.get(text[start]) or keys.from_character(text[start]), start + 1
        match = re.compile(_WHOLE).match(text, start)
        if not match and re.compile(_UNFINISHED).match(text, start):
            return None
        if not (match := match or re.compile(_BROKEN_OR_ALT).match(text, start)):
            return keys.ESCAPE, start + 1
        self._pasting = match[0].endswith(_PASTE_START)
        if match.lastgroup and match[0] not in self.known:
            return keys.ALT + keys.from_character(match["letter"]), match.end()
        return None if self._pasting else self.read_sequence(match[0]), match.end()

    def _paste_ending_in(self, rest: str) -> Key:
        text, self._pasted, self._pasting = self._pasted + rest, "", False
        return keys.Paste(text[:_LONGEST_PASTE])

    def _look_up(self, sequence: str) -> Key:
        return self.known.get(sequence, keys.UNKNOWN)

    def _give_up(self, now: float) -> list[Key]:
        text, self._unfinished, self.deadline = self._unfinished, "", None
        if self._pasting:
            return [self._paste_ending_in(text)]
        if text.strip(_ESC):
            return [keys.UNKNOWN]
        self._tail_due = now + _SEQUENCE_SECONDS
        return [keys.ESCAPE] * len(text)
