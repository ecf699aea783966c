"""What the next turn would bring, found by trying it on what the hero knows of the game.

Under dice a cost is the most that it could be, and nothing is told that a roll could change.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sixrooms.rogue.engine.actions import Action, Rest, Strike, Use, Walk
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.rules import Mark
from sixrooms.rogue.engine.sight import line_of_fire, seen_monsters
from sixrooms.rogue.engine.things import Monster, State
from sixrooms.rogue.foresight.caution import is_quiet
from sixrooms.rogue.foresight.trials import LoadedDice, carried_over, rehearsal
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.rulebooks.by_name import is_rogue

__all__ = [
    "Fate",
    "Forecast",
    "Mark",
    "Preview",
    "cost_of_waiting",
    "forecast",
    "intents",
    "preview",
]

_DEATHS = (EventKind.SLAIN, EventKind.KILLED, EventKind.FELL)
_OUTLASTS_ANY_TURN = 10_000  # Hp.


class Fate(NamedTuple):
    """Of one seen monster."""

    cell: Cell  # Where it ends.
    loss: int  # Hp.
    dies: bool  # By a fall or lava too.
    stunned: bool  # Newly.


class Preview(NamedTuple):
    """Of one action."""

    takes_a_turn: bool  # Else the rules refuse it.
    cost: int  # Hp that the hero loses in the whole turn, less what is healed.
    is_fatal: bool
    hero: Cell  # Where the action itself leaves the hero.
    covered: frozenset[Cell]  # What the action itself passes over, hits or changes.
    fates: Mapping[Cell, Fate]  # Of those that it does anything to, by their present cells.
    warded: int = 0  # Damage that the hero's ward takes.
    dead: frozenset[Cell] = frozenset()  # Of those with fates, the ones that the whole turn kills.
    healed: int = 0  # Of the turn's wounds, in the same turn.

    @property
    def wounds(self) -> int:
        return self.cost + self.healed


class Forecast(NamedTuple):
    waiting: Preview
    steps: Mapping[Direction, Preview]  # Those that take a turn. A step may be a blow.
    doomed: frozenset[Cell]  # The monsters that the hero's next blow would kill.
    marks: Mapping[Cell, Mark]
    intents: Mapping[Cell, str]  # What each seen monster does if the hero waits.


def forecast(game: Game) -> Forecast:
    known = rehearsal(game)
    wait = _Trial(known, Rest())
    tried = {way: _preview(known, Walk(way)) for way in DIRECTIONS}
    if is_rogue(game) and game.hindrance(exploring=False):  # Any step may turn out as any other.
        cost = max(it.cost for it in (wait.preview, *tried.values()))
        tried = dict.fromkeys(DIRECTIONS, wait.preview._replace(cost=cost))
    steps = {way: step for way, step in tried.items() if step.takes_a_turn}
    marks = game.rules.lore.marks(known)
    return Forecast(wait.preview, steps, _doomed(known, steps), marks, _intents(known, wait))


def preview(game: Game, action: Action) -> Preview:
    known = rehearsal(game)
    if isinstance(action, Use) and not game.rules.lore.handling(game, action.item).foreseeable:
        way = action.target
        path = line_of_fire(known.stage, game.hero.cell, way) if isinstance(way, Direction) else ()
        return _preview(known, Rest())._replace(covered=frozenset(path))
    return _preview(known, carried_over(action, game, known))


def cost_of_waiting(game: Game) -> int:
    """As `preview` would give it, but at once where nothing could hurt."""
    return 0 if is_quiet(game, game.hero.cell) else preview(game, Rest()).cost


def intents(game: Game) -> dict[Cell, str]:
    if not seen_monsters(game):
        return {}
    known = rehearsal(game)
    return _intents(known, _Trial(known, Rest()))


class _Trial:
    """One turn, played on a copy. Whatever the action's luck, the monsters have the best."""

    def __init__(self, known: Game, action: Action, high_rolls: bool = True) -> None:
        game = self.game = known.copy()
        self.monsters = game.stage.monsters.copy()  # By the cells on which they began.
        game.chance = self.dice = LoadedDice(high_rolls)
        if game.outcome or not game.rules.perform(game, carried_over(action, known, game)):
            self.preview = Preview(False, 0, False, known.hero.cell, frozenset(), {})
            return
        hero, covered = game.hero.cell, frozenset(_covered(known, game, action)) - {known.hero.cell}
        fates = self._fates(known, covered) if game.events else {}
        if game.stage.monsters or game.events or not _is_safe_ground(game):
            game.chance = LoadedDice(True)
            game.rules.pass_time(game)
        is_revived = any(event.kind is EventKind.REVIVED for event in game.events)
        cost = max(known.hero.hit_points - (0 if is_revived else game.hero.hit_points), 0)
        is_fatal = game.outcome is Outcome.DIED and game.rules.is_certain
        warded = sum(event.amount for event in game.events if event.kind is EventKind.WARDED)
        dead = frozenset(cell for cell in fates if self.monsters[cell].hit_points <= 0)
        wounds = sum(event.amount for event in game.events if event.kind is EventKind.HARMED)
        healed = max(wounds - cost, 0) * (game.rules.is_certain and not is_revived)
        self.preview = Preview(True, cost, is_fatal, hero, covered, fates, warded, dead, healed)

    def _fates(self, known: Game, covered: frozenset[Cell]) -> dict[Cell, Fate]:
        return {
            cell: fate
            for cell, later in self.monsters.items()
            if (fate := _fate(known.stage.monsters[cell], later, self.game.events, covered))
        }


def _preview(known: Game, action: Action) -> Preview:
    trial = _Trial(known, action)
    if not trial.dice.were_rolled:
        return trial.preview
    low, high = _Trial(known, action, high_rolls=False).preview, trial.preview
    doomed = _doomed(known, {}) if isinstance(action, Walk | Strike) else ()
    fates = {cell: Fate(cell, 0, cell in doomed, False) for cell in {*low.fates, *high.fates}}
    return Preview(
        low.takes_a_turn or high.takes_a_turn,
        max(low.cost, high.cost),
        False,
        low.hero if low.hero == high.hero else known.hero.cell,
        low.covered & high.covered,
        fates,
    )


def _is_safe_ground(game: Game) -> bool:
    return not (game.hero.cell in game.stage.gas or game.stage.ground_at(game.hero.cell).hazard)


def _covered(before: Game, after: Game, action: Action) -> Iterator[Cell]:
    if isinstance(action, Walk | Strike):
        yield before.hero.cell.step(action.direction)
    for event in after.events:
        yield from event.cells
    yield from after.stage.gas.keys() ^ before.stage.gas.keys()
    for row, (old, new) in enumerate(zip(before.stage.ground, after.stage.ground, strict=True)):
        if old != new:
            yield from (Cell(row, col) for col, code in enumerate(new) if code != old[col])


def _fate(
    monster: Monster, later: Monster, events: list[Event], covered: frozenset[Cell]
) -> Fate | None:
    its = [event for event in events if event.monster is later]
    stunned = State.STUNNED in later.states and State.STUNNED not in monster.states
    if any(event.kind in _DEATHS for event in its):
        return Fate(later.cell, monster.hit_points, True, False)
    loss = sum(event.amount for event in its if event.kind is EventKind.WOUNDED)
    is_touched = loss or stunned or later.cell != monster.cell or (its and later.cell in covered)
    return Fate(later.cell, loss, False, stunned) if is_touched else None


def _doomed(known: Game, steps: Mapping[Direction, Preview]) -> frozenset[Cell]:
    fates = [step.fates for step in steps.values()]
    return frozenset(
        cell
        for cell, monster in known.stage.monsters.items()
        if any(
            [each[cell].dies for each in fates if cell in each]
            or [known.rules.lore.is_doomed(known, monster)]
        )
    )


def _intents(known: Game, wait: _Trial) -> dict[Cell, str]:
    if wait.preview.cost >= known.hero.hit_points or known.outcome:  # Not every monster had its go.
        sturdy = known.copy()
        sturdy.hero.hit_points = sturdy.hero.max_hit_points = _OUTLASTS_ANY_TURN
        sturdy.outcome = None
        wait = _Trial(sturdy, Rest())
    return {
        cell: known.rules.lore.intent(known, known.stage.monsters[cell], later, wait.game.events)
        for cell, later in wait.monsters.items()
    }
