"""Keeping a session stored, and carrying on when it cannot be."""

from collections.abc import Sequence
from typing import Self

from sixrooms.app.text import printable
from sixrooms.errors import Refusal
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Recording, Reel
from sixrooms.rogue.saves.games import Progress, Slot, list_games
from sixrooms.rogue.ui.recorder import Recorder
from sixrooms.rogue.ui.session import Session
from sixrooms.store.connection import StorageError
from sixrooms.store.store import Store
from sixrooms.version import VERSION


class Keeper:
    def __init__(
        self,
        slot: Slot,
        session: Session,
        stored: bool = True,
        recap: Recap | None = None,
        reels: Sequence[Reel] = (),
    ) -> None:
        self._is_wanted = stored
        if stored or recap:
            recap = recap or Recap(first_turn=session.game.turns)
            session.recorder = Recorder(session.game, recap, Recording(reels))
        self.session = session
        self._slot = slot
        self._trouble = ""

    @classmethod
    def new(cls, store: Store, game: Game, title: str, stored: bool, day: str = "") -> Self:
        recap = Recap(day, version=VERSION) if day else None
        return cls(Slot(store, title), Session(game), stored, recap)

    @classmethod
    def resumed(cls, store: Store, game_id: int | None) -> Self:
        slot = Slot(store)
        try:
            progress = slot.resume(game_id)
        except Refusal:
            slot.close()
            raise
        session = Session(progress.game)
        session.save_point, session.log = progress.save_point, progress.log
        session.history.level_start = progress.level_start
        session.history.save_point_start = progress.save_point_start
        session.history.steps += progress.steps
        return cls(slot, session, recap=progress.recap, reels=progress.reels)

    @property
    def game_id(self) -> int | None:
        """None until the game is first stored."""
        return self._slot.id

    @property
    def title(self) -> str:
        return self._slot.title

    def others(self) -> list[tuple[int, str]]:
        """The id and title of each other unfinished game, the latest first."""
        games = list_games(self._slot.kept_in)
        return [(game.id, game.title) for game in games if game.id != self._slot.id]

    def store(self) -> bool:
        """Stores the game if it has changed. True if there is news to show about storing."""
        session = self.session
        session.record()
        if not (self._is_wanted and (recorder := session.recorder)):
            return False
        try:
            self._slot.prepare()
            has_begun = session.game.turns or session.history.steps or self._slot.id
            if self._slot.is_lost or (session.changed and has_begun):
                progress = Progress(
                    session.game,
                    session.save_point,
                    session.log,
                    session.history.level_start,
                    recorder.recap,
                    recorder.recording().reels,
                    session.history.save_point_start,
                    tuple(session.history.steps),
                )
                self._slot.store(progress, session.is_finished)
                session.changed = False
            self._trouble = ""
        except StorageError as error:
            self._trouble = printable(str(error))
        if session.unstored == bool(self._trouble):
            return False
        session.unstored = bool(self._trouble)
        session.say(f"Not being stored: {self._trouble}." if self._trouble else "Stored again.")
        return True

    def close(self, store: bool) -> str:
        """Gives what the player should be told on leaving, if anything."""
        if store:
            self._slot.kept_in.let_go()  # "Kept" is said only of what a fresh look finds.
            self.store()
        self._slot.close()
        if self._trouble:
            return f"This game was not stored{' to the end' * bool(self._slot.id)}: {self._trouble}"
        if self._slot.id is None:
            return ""
        if self.session.is_finished:
            watch = f"sixrooms replay {self._slot.id}"
            return f"The game is over; 'sixrooms scores' ranks it, and '{watch}' shows it."
        return f"The game is kept; 'sixrooms --continue {self._slot.id}' goes on with it."
