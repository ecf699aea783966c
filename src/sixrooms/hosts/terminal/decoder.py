"""From the bytes that a terminal sends to keys. A sequence is one key, and never its letters.

Curses' own decoding knows only what the terminal's description lists, and spills the rest.
"""

import codecs
import re
from collections.abc import Callable, Mapping

from sixrooms.app import keys
from sixrooms.app.keys import LONGEST_PASTE, Key
from sixrooms.hosts.terminal import sequences
from sixrooms.hosts.terminal.sequences import ESC

_PASTE_START = "\x1b[200~"
_PASTE_END = "\x1b[201~"
_SEQUENCE_SECONDS = 0.5  # On a slow line the rest of a sequence can lag this far behind.
_PASTE_SECONDS = 1.0  # A paste that falls silent for this long has lost its end.
_EIGHT_BIT_FORMS = {0x9B: "\x1b[", 0xDC9B: "\x1b[", 0x8F: "\x1bO", 0xDC8F: "\x1bO"}
_OPENERS = tuple("[O]P_")
_RXVT_SHIFT_LEFT = "\x1b[d"

_Taken = tuple[Key | None, int]  # A key, if it is one, and where it ends.


class Decoder:
    """`own_keys` are what this kind of terminal sends, where that may not be the usual."""

    def __init__(self, escape_seconds: float, own_keys: Mapping[str, Key]) -> None:
        self.deadline: float | None = None  # When to stop waiting for the rest of something.
        self.known = {**own_keys, **{ESC + rest: key for rest, key in sequences.AFTER_ESC.items()}}
        # Is given each character and sequence. A protocol may replace it.
        self.read: Callable[[str], Key | None] = self.look_up
        self._escape_seconds = escape_seconds
        self._is_rxvt = _RXVT_SHIFT_LEFT in own_keys
        self._utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._unfinished = ""
        self._pasting = False
        self._pasted = ""
        self._last_heard = 0.0
        self._tail_due = 0.0  # Until then, what was taken for Esc may yet prove to be a start.
        self._esc_was_given = False  # The unfinished text starts with such an Esc.
        self._has_paused = False  # After its first two characters, which may be Alt with a key.

    def feed(self, data: bytes, now: float) -> list[Key]:
        """The keys that are now whole. No data means that the line is silent."""
        if not data:
            return self._give_up(now) if self.deadline is not None and now >= self.deadline else []
        if len(data) == 1 and data.isalpha() and self.deadline is None and now >= self._tail_due:
            key, self._last_heard = self.read(data.decode()), now  # Most keys, the quick way.
            return [key] if key else []
        begun = self._unfinished.lstrip(ESC)
        self._has_paused |= begun in _OPENERS and now - self._last_heard > self._escape_seconds
        self._unfinished += self._utf8.decode(data).translate(_EIGHT_BIT_FORMS)
        if now < self._tail_due and self._unfinished.startswith(_OPENERS):
            self._unfinished, self._esc_was_given = ESC + self._unfinished, True
        self._tail_due, self._last_heard = 0.0, now
        found = self._take_all(more_may_come=True)
        if self._pasting:
            self._pasted = (self._pasted + self._unfinished[: -len(_PASTE_END)])[:LONGEST_PASTE]
            self._unfinished = self._unfinished[-len(_PASTE_END) :]
            self.deadline = now + _PASTE_SECONDS
        elif not self._unfinished:
            self.deadline = None
        elif found or not begun:  # Or typing could keep an unfinished sequence open for ever.
            is_begun = self._unfinished.strip(ESC)
            self.deadline = now + (_SEQUENCE_SECONDS if is_begun else self._escape_seconds)
        return found

    def look_up(self, sent: str) -> Key | None:
        """The key that a character or a sequence stands for. A key that is let go is none."""
        if len(sent) == 1:
            return self.known.get(sent) or keys.from_character(sent)
        return None if re.fullmatch(sequences.RELEASE, sent) else self.known.get(sent, keys.UNKNOWN)

    def _take_all(self, more_may_come: bool) -> list[Key]:
        text, start = self._unfinished, 0
        found: list[Key] = []
        while start < len(text) and (taken := self._take(text, start, more_may_come)):
            key, start = taken
            found += [key] if key else []
            self._esc_was_given = False
            self._has_paused &= start == 1  # Only a first Esc of two is gone.
        self._unfinished = text[start:]
        return found

    def _take(self, text: str, start: int, more_may_come: bool) -> _Taken | None:
        """None if what is at `start` is unfinished."""
        if self._pasting:
            if (end := text.find(_PASTE_END, start)) < 0:
                return None
            return self._paste_ending_in(text[start:end]), end + len(_PASTE_END)
        if text[start] != ESC:
            return self.read(text[start]), start + 1
        match = re.compile(sequences.WHOLE).match(text, start)
        if not match and more_may_come and re.compile(sequences.UNFINISHED).match(text, start):
            return None
        if not (match := match or re.compile(sequences.BROKEN).match(text, start)):
            return self._take_typed(text, start)
        if self._has_paused and not re.match(sequences.NOT_TYPED, match[0]):
            if self._could_be_either(match[0]):
                return keys.UNKNOWN, match.end()
            return self._take_typed(text, start)
        self._pasting = match[0].endswith(_PASTE_START)
        return None if self._pasting else self.read(match[0]), match.end()

    def _could_be_either(self, sequence: str) -> bool:
        if re.match(sequences.RXVT_ARROW_OR_TYPED, sequence):
            return self._is_rxvt or self._esc_was_given  # Alt would not have come in two.
        return bool(re.match(sequences.PAD_OR_TYPED, sequence))

    def _take_typed(self, text: str, start: int) -> _Taken:
        """An Esc that starts no sequence is the Esc key, or Alt with the key behind it."""
        pair = text[start : start + 2]
        if self._esc_was_given:
            return None, start + 1
        if not pair.strip(ESC):
            return keys.ESCAPE, start + 1
        return self.known.get(pair) or keys.ALT + keys.from_character(pair[1]), start + 2

    def _paste_ending_in(self, rest: str) -> Key:
        text, self._pasted, self._pasting = self._pasted + rest, "", False
        return keys.Paste(text[:LONGEST_PASTE])

    def _give_up(self, now: float) -> list[Key]:
        self.deadline = None
        if self._pasting:
            text, self._unfinished = self._unfinished, ""
            return [self._paste_ending_in(text)]
        if not self._unfinished.strip(ESC):
            self._tail_due = now + _SEQUENCE_SECONDS
        found = self._take_all(more_may_come=False)
        self._has_paused = False
        return found
