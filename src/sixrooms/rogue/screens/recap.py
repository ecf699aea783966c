"""A recap to read, and behind it the last turns to step through."""

from collections.abc import Sequence
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.menu import Entry
from sixrooms.app.pager import Pager
from sixrooms.app.screen import DONE, LEAVE, STAY, Answer, push
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.recording.recap import End, Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.screens.replay import Replay
from sixrooms.rogue.views.recap import headline, recap_lines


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

    def hints(self) -> list[Hint]:
        offers = [(keys.label(it.key), it.text) for it in self._last_turns + self.offers]
        return [("Up/Down", "scroll"), *offers, ("Enter", "leave")]
