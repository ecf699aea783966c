"""The bot's turn: what it wants, whether foresight finds better, and the keys that do it."""

from collections.abc import Callable
from enum import Enum, auto

from sixrooms.app.menu import LETTERS
from sixrooms.rogue.bots.delve.errands import Errands, chore
from sixrooms.rogue.bots.delve.foresight import best_action
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.actions import Action, Drop, OwnMove, Rest, Take, TakeStairs, Use, Walk
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.foresight.routes import hazards_in_sight, route
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.solver.keys import STEP_KEYS

_DOORWAY_PATIENCE = 12  # Turns without progress, after which it leaves its doorway.
_DESPAIR = 100  # And after which it goes ahead, whatever comes of it.


class Style(Enum):
    """The other two show that neither running nor hiding is the answer."""

    CAREFUL = auto()
    RUNS = auto()
    HOLDS_DOORWAYS = auto()


class Player:
    def __init__(self, game: Delve, style: Style = Style.CAREFUL) -> None:
        self._game = game
        self._style = style
        self._errands = Errands(game, runs=style is Style.RUNS)
        self._milestones: set[object] = set()
        self._since = self._turns = game.turns
        self._doorway: Cell | None = None
        self._last_keys = ""

    def next_keys(self) -> str:
        game = self._game
        if game.questions:
            return "1"
        foes = game.seen_foes
        stalled = self._turns_without_progress(foes)
        is_calm = not any(foe.mood is Mood.HUNTING for foe in foes) and not any(
            cell.steps_to(game.hero.cell) < 3 for cell in hazards_in_sight(game.stage)
        )
        if is_calm and (task := chore(game)):
            return _keys_for(task)
        action, long_key = self._errands.next(foes, stalled)
        if is_calm:
            self._doorway = None
        elif not isinstance(action, TakeStairs) and stalled <= _DESPAIR:
            action = self._with_foresight(action, foes, stalled)
        keys = _keys_for(action)
        refused = self._last_keys if game.turns == self._turns else None
        if is_calm and long_key and refused not in (long_key, keys):
            keys = long_key
        # What was imagined can fail on what was not seen.
        self._last_keys, self._turns = "." if keys == refused else keys, game.turns
        return self._last_keys

    def _turns_without_progress(self, foes: list[Foe]) -> int:
        game = self._game
        progress = (
            game.depth,
            sum(row.count(UNSEEN.code) for row in game.stage.remembered),
            len(game.stage.monsters),
            sum(foe.hit_points for foe in foes if foe.hit_points < foe.max_hit_points),
            len(game.picked_up),
        )
        if progress not in self._milestones:
            self._milestones.add(progress)
            self._since = game.turns
        return game.turns - self._since

    def _with_foresight(self, wish: Action, foes: list[Foe], stalled: int) -> Action:
        game, impatience = self._game, max(stalled - 2, 0) * 1.2
        holds = self._style is Style.HOLDS_DOORWAYS and stalled < _DOORWAY_PATIENCE
        if holds and any(not foe.stays_put for foe in foes) and (doorway := self._own_doorway()):
            way = [] if game.hero.cell == doorway else route(game, doorway.__eq__)
            # It may dodge, within two steps of the door, or back down the hallway.
            may_go = self._near(doorway) if game.hero.cell.steps_to(doorway) <= 2 else _anywhere
            return best_action(game, Walk(way[0]) if way else Rest(), 2 + 10 * bool(way), may_go)
        eagerness = 30 if self._style is Style.RUNS else 2
        return best_action(game, wish, eagerness + impatience, _anywhere)

    def _own_doorway(self) -> Cell | None:
        """The nearest, when the fight began."""
        stage = self._game.stage
        if not self._doorway:
            doors = (cell for chamber in stage.chambers for cell in chamber.door_cells())
            known = (cell for cell in doors if stage.memory_of(cell) is not UNSEEN)
            self._doorway = min(known, key=self._game.hero.cell.steps_to, default=None)
        return self._doorway

    def _near(self, doorway: Cell) -> Callable[[Cell], bool]:
        return lambda cell: cell.steps_to(doorway) <= 2 or self._game.stage.room_at(cell) is None


def _anywhere(cell: Cell) -> bool:
    return True


def _keys_for(action: Action) -> str:
    match action:
        case Walk(direction):
            return STEP_KEYS[direction]
        case OwnMove(direction):
            return "c" + STEP_KEYS[direction]
        case Use(item, target):
            aim = STEP_KEYS[target] if isinstance(target, Direction) else ""
            return f"e{LETTERS[item.slot]}{aim}"
        case Drop(item):
            return f"i{LETTERS[item.slot]}d"
    return ">" if isinstance(action, TakeStairs) else "g" if isinstance(action, Take) else "."
