"""Keeping a session stored, and carrying on when it cannot be."""

from sixrooms.app.text import printable
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.saves.slot import Progress, Slot
from sixrooms.rogue.session.recorder import Recorder
from sixrooms.rogue.session.session import Session
from sixrooms.store.connection import StorageError


class Autosave:
    def __init__(self, slot: Slot, session: Session, stored: Progress | None = None) -> None:
        """The session takes up what was `stored` with its game."""
        if stored:
            _restore(session, stored)
        self._recorder = session.recorder or Recorder.of_a_new_game(session.game)
        session.recorder = self._recorder
        self.slot = slot
        self.trouble = ""  # Why the last try failed.
        self._session = session
        self._stored = session.changes if stored else None, False  # And whether it was finished.

    def store(self, is_finished: bool) -> bool:
        """Stores the game if it has changed. True if the session was told news about storing."""
        session, slot, old_trouble = self._session, self.slot, self.trouble
        session.record()
        try:
            slot.prepare()
            has_begun = session.game.turns or session.history.steps or slot.id
            if slot.is_lost or (has_begun and (session.changes, is_finished) != self._stored):
                slot.store(self._progress(), is_finished)
                self._stored = session.changes, is_finished
            self.trouble = ""
        except StorageError as error:
            self.trouble = printable(str(error))
        if bool(old_trouble) == bool(self.trouble):
            return False
        session.say(f"Not being stored: {self.trouble}." if self.trouble else "Stored again.")
        return True

    def farewell(self) -> str:
        """What the player should be told on leaving, if anything."""
        game_id, (_, is_finished) = self.slot.id, self._stored
        if self.trouble:
            return f"This game was not stored{' to the end' * bool(game_id)}: {self.trouble}"
        if game_id is None:
            return ""
        if is_finished:
            watch = f"sixrooms replay {game_id}"
            return f"The game is over; 'sixrooms scores' ranks it, and '{watch}' shows it."
        return f"The game is kept; 'sixrooms --continue {game_id}' goes on with it."

    def _progress(self) -> Progress:
        session, history = self._session, self._session.history
        return Progress(
            session.game,
            history.save_point,
            session.messages.log,
            history.level_start,
            self._recorder.recap,
            self._recorder.recording().reels,
            history.save_point_start,
            tuple(history.steps),
            history.fight_start,
            self._recorder.scribe.notes if self._recorder.scribe else (),
        )


def _restore(session: Session, stored: Progress) -> None:
    history, recap = session.history, stored.recap or Recap(first_turn=stored.game.turns)
    session.messages.log = stored.log
    session.recorder = Recorder(session.game, recap, Recording(stored.reels))
    history.save_point, history.save_point_start = stored.save_point, stored.save_point_start
    history.level_start, history.fight_start = stored.level_start, stored.fight_start
    history.steps += stored.steps
