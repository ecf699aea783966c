"""Taking moves back, on a level that is a puzzle."""

from collections import deque

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import twin

_MOST_MOVES = 1000


class History:
    def __init__(self) -> None:
        self.level_start: Game | None = None  # It is stored, so that no sitting is left stuck.
        self._earlier: deque[Game] = deque(maxlen=_MOST_MOVES)

    def copy(self) -> "History":
        """The games are shared, since only copies of them are ever played."""
        other = twin(self)
        other._earlier = self._earlier.copy()
        return other

    def before_a_move(self, game: Game) -> Game | None:
        """Gives what `after_a_move` needs."""
        return game.copy() if game.stage.terms.puzzle else None

    def after_a_move(self, before: Game | None, game: Game) -> None:
        if before is None or before.depth != game.depth:
            self.level_start = None
            self.forget_moves()
        elif before.turns != game.turns:
            if not self.level_start or self.level_start.depth != before.depth:
                self.level_start = before.copy()
            self._earlier.append(before)

    def forget_moves(self) -> None:
        self._earlier.clear()

    def undone(self) -> Game | None:
        return self._earlier.pop().copy() if self._earlier else None

    def restarted(self, game: Game) -> Game | None:
        """This can be undone too."""
        if not self.level_start or self.level_start.depth != game.depth:
            return None
        self._earlier.append(game)
        return self.level_start.copy()
