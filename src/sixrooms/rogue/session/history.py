"""What can be taken back: a reload and, on a level that is a puzzle, moves and restarts."""

from collections import deque

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.recording.steps import Step

_MOST_STEPS = 1000


class History:
    def __init__(self) -> None:
        self.save_point: Game | None = None
        self.level_start: Game | None = None  # None until a move is made on the level.
        self.save_point_start: Game | None = None  # The same, as it was at the save point.
        self.fight_start: Game | None = None  # One move before the doors shut.
        self._before_a_fight: Game | None = None
        self.steps: deque[Step] = deque(maxlen=_MOST_STEPS)

    def copy(self) -> "History":
        """The games are shared, since only copies of them are ever played."""
        other = shallow_copy(self)
        other.steps = self.steps.copy()
        return other

    @property
    def ends_in_a_reload(self) -> bool:
        return bool(self.steps) and self.steps[-1].is_reload

    def before_a_move(self, game: Game) -> Game | None:
        """Gives what `after_a_move` needs."""
        return game.copy() if game.stage.terms.puzzle else None

    def mind_the_door(self, game: Game) -> None:
        """Before each move, since a leap may begin a fight from anywhere."""
        if not game.stage.fight:
            self._before_a_fight = game.copy() if game.stage.pending else None

    def after_a_move(self, before: Game | None, game: Game, took_a_turn: bool) -> None:
        if not game.stage.fight:
            self.fight_start = None
        elif self._before_a_fight:
            self.fight_start, self._before_a_fight = self._before_a_fight, None
        if before.depth != game.depth if before else took_a_turn:
            self.level_start = None
            self.steps.clear()
        elif before and took_a_turn:
            self.level_start = self.start_of(before) or before
            self.steps.append(Step(before.copy))
        elif before and before.questions:  # An answer takes no turn, and a restart must undo it.
            self.level_start = self.start_of(before) or before

    def keep(self, save_point: Game | None) -> None:
        self.save_point, self.save_point_start = save_point, self.level_start

    def reload(self, abandoned: Game) -> None:
        """Nothing leads back to a death, and several reloads in a row are one."""
        if abandoned.outcome:
            self.steps.clear()
        elif not self.ends_in_a_reload:
            self.steps.append(Step(abandoned.copy, True, self.level_start))
        self.level_start = self.save_point_start

    def undone(self) -> Game | None:
        if not self.steps:
            return None
        step = self.steps.pop()
        if step.is_reload:
            self.level_start = step.level_start
        return step.recall()

    def restarted(self, game: Game) -> Game | None:
        """This can be undone too."""
        start = self.start_of(game)
        if not start or (start.turns, start.questions) == (game.turns, game.questions):
            return None
        self.steps.append(Step(game.copy))
        return start.copy()

    def start_of(self, game: Game) -> Game | None:
        """A game of format 2 may bring the start of another level."""
        start = self.level_start
        return start if start and start.depth == game.depth else None
