"""A recap to read, and behind it the last turns to step through."""

from collections.abc import Sequence
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import Frame, Hint, hint_line, hints_fit
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, LEAVE, STAY, Answer, push
from sixrooms.app.widgets.menu import Entry
from sixrooms.app.widgets.pager import Pager
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.recording.recap import End, Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.screens.after.replay import Replay
from sixrooms.rogue.views.recap import headline, recap_lines

_SCROLL, _LEAVE = ("Up/Down", "scroll"), ("Enter", "leave")


class RecapScreen(Pager):
    """`sequels` are the games that may follow."""

    def __init__(
        self,
        recap: Recap,
        end: End,
        recording: Recording,
        bindings: Bindings,
        sequels: Sequence[Entry] = (),
        way_out: Answer = DONE,
    ) -> None:
        super().__init__(headline(end), partial(recap_lines, recap, end), bindings)
        self._bindings, self._way_out = bindings, way_out
        self.offers = [*sequels]
        self._last_turns = []
        if recording:
            replay = partial(Replay, recording, bindings)
            self.offers.append(Entry("v", "replay", lambda: push(replay())))
            self._last_turns.append(Entry(keys.LEFT, "last turns", lambda: push(replay(True))))

    def answer(self, key: Key) -> Answer:
        if key in (keys.ENTER, keys.ESCAPE):
            return self._way_out
        if self._bindings.quits(key):
            return LEAVE
        return next((it.deed() for it in self._last_turns + self.offers if it.key == key), STAY)

    def frame(self, rows: int, cols: int) -> Frame:
        """The offers have a row of their own if one row cannot hold every hint."""
        if hints_fit(self.hints(), cols):
            return super().frame(rows, cols)
        frame = Frame(rows, cols)
        above = super().frame(rows - 1, cols)
        frame.lines[:-2], frame.cursor = above.lines[:-1], above.cursor
        frame.lines[-2] = hint_line(hints_of(self.offers), cols)
        frame.put_hints([_SCROLL, *hints_of(self._last_turns), _LEAVE])
        return frame

    def hints(self) -> list[Hint]:
        return [_SCROLL, *hints_of(self._last_turns + self.offers), _LEAVE]


def hints_of(entries: Sequence[Entry]) -> list[Hint]:
    return [(keys.label(it.key), it.text) for it in entries]
