"""A recap to read, and behind it the last turns to step through."""

from collections.abc import Callable

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.menus import Pages
from sixrooms.rogue.recording.recap import End, Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.ui.screens.replay import Replay
from sixrooms.rogue.ui.views.recap import headline, recap_lines


class RecapScreen:
    def __init__(
        self, recap: Recap, end: End, recording: Recording, arrow: Callable[[Key], Key]
    ) -> None:
        self.is_left = False
        self.replay: Replay | None = None
        self._recap, self._end, self._recording = recap, end, recording
        self._arrow = arrow
        self._pages = Pages(headline(end))

    def press(self, key: Key) -> None:
        key = self._arrow(key)
        if self.replay and key in (keys.ESCAPE, keys.ENTER):
            self.replay = None
        elif self.replay:
            self.replay.press(key)
        elif key == keys.LEFT and self._recording:
            self.replay = Replay(self._recording, ("Esc", "back"), at_the_end=True)
        elif key == keys.ENTER:
            self.is_left = True
        else:
            self._pages.scroll(key)

    def frame(self, rows: int, cols: int) -> Frame:
        if self.replay:
            return self.replay.frame(rows, cols)
        frame = self._pages.frame(recap_lines(self._recap, self._end, cols), rows, cols)
        steps = [("Left", "see your last turns")] * bool(self._recording)
        frame.put_hints([("Up/Down", "scroll"), *steps, ("Enter", "leave")])
        return frame
