"""Telling a key that is held from one that is pressed again.

A keyboard's first repeat comes late, and looks like a new press. So the same key again is first
offered as a held one. If that is refused, and no repeat follows it, it was a press after all.
"""

from collections.abc import Callable

from sixrooms.app.keys import RELEASED, Key

_REPEAT_SECONDS = 0.1  # Keyboards repeat faster than this, and fingers tap slower.
_FIRST_REPEAT_SECONDS = 1.2  # At the latest.


class Repeats:
    def __init__(self, press: Callable[[Key, bool], bool], last_key: Key = "") -> None:
        """`press` is told whether the key is held, and says whether it took it."""
        self._press = press
        self._last_key = last_key
        self._idle = 0.0
        self._was_repeat = False
        self._is_in_doubt = False

    @property
    def patience(self) -> float | None:
        """While a key is in doubt, how long to wait for the next."""
        return max(_REPEAT_SECONDS - self._idle, 0) if self._is_in_doubt else None

    def take(self, key: Key | None, waited: float) -> None:
        """A key, or None if none came. Time spent on the last key is no part of the wait."""
        self._idle += waited
        if key is None and self._idle < _REPEAT_SECONDS:  # A repeat may yet come.
            return
        if key and key.startswith(RELEASED) and key != RELEASED + self._last_key:
            self._press(key, False)  # The key that repeats is still down.
            return
        is_again = key == self._last_key and self._idle < _FIRST_REPEAT_SECONDS
        is_close = is_again and self._idle < _REPEAT_SECONDS
        if self._is_in_doubt and not is_close:
            self._press(self._last_key, False)
            self._was_repeat = False
        self._is_in_doubt = False
        if key:
            is_surely_held = is_close and self._was_repeat
            self._is_in_doubt = not (self._press(key, is_again) or is_surely_held)
            self._last_key, self._idle, self._was_repeat = key, 0.0, is_again
