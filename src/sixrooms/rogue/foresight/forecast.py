"""What the next turn would bring, found by trying it on what the hero knows of the game.

Under dice a cost is the most that it could be, and nothing is told that a roll could change.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sixrooms.rogue.engine.actions import Action, Rest, Strike, Use, Walk
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.rules import Mark
from sixrooms.rogue.engine.sight import line_of_fire
from sixrooms.rogue.engine.things import Monster, State
from sixrooms.rogue.foresight.trials import LoadedDice, carried_over, rehearsal
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction

__all__ = ["Fate", "Forecast", "Mark", "Preview", "forecast", "intents", "preview"]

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
    cost: int  # Hp that the hero loses in the whole turn.
    is_fatal: bool
    hero: Cell  # Where the action itself leaves the hero.
    covered: frozenset[Cell]  # What the action itself passes over, hits or changes.
    fates: Mapping[Cell, Fate]  # Of those that it moves, hurts or stuns, by their present cells.


class Forecast(NamedTuple):
    waiting: Preview
    steps: Mapping[Direction, Preview]  # Those that take a turn. A step may be a blow.
    doomed: frozenset[Cell]  # The monsters that the hero's next blow would kill.
    marks: Mapping[Cell, Mark]
    intents: Mapping[Cell, str]  # What each seen monster does if the hero waits.


def forecast(game: Game) -> Forecast:
    known = rehearsal(game)
    tried = {way: _preview(known, Walk(way)) for way in DIRECTIONS}
    steps = {way: step for way, step in tried.items() if step.takes_a_turn}
    return Forecast(
        _preview(known, Rest()),
        steps,
        _doomed(known, steps),
        game.rules.lore.marks(known),
        _intents(known),
    )


def preview(game: Game, action: Action) -> Preview:
    known = rehearsal(game)
    if isinstance(action, Use) and not game.rules.lore.handling(game, action.item).foreseeable:
        way = action.target
        path = line_of_fire(known.stage, game.hero.cell, way) if isinstance(way, Direction) else ()
        return _preview(known, Rest())._replace(covered=frozenset(path))
    return _preview(known, carried_over(action, game, known))


def intents(game: Game) -> dict[Cell, str]:
    return _intents(rehearsal(game))


def _preview(known: Game, action: Action) -> Preview:
    if known.rules.is_certain:
        return _try(known, action)
    low, high = _try(known, action, high_rolls=False), _try(known, action)
    fates = {
        cell: Fate(cell, 0, fate.dies and cell in low.fates and low.fates[cell].dies, False)
        for cell, fate in high.fates.items()
    }
    return Preview(
        low.takes_a_turn or high.takes_a_turn,
        max(low.cost, high.cost),
        False,
        low.hero if low.hero == high.hero else known.hero.cell,
        low.covered & high.covered,
        fates,
    )


def _try(known: Game, action: Action, high_rolls: bool = True) -> Preview:
    """`high_rolls` is for the action. The monsters' answer has the best of luck."""
    trial = known.copy()
    monsters, trial.chance = trial.stage.monsters.copy(), LoadedDice(high_rolls)
    if trial.outcome or not trial.rules.perform(trial, carried_over(action, known, trial)):
        return Preview(False, 0, False, known.hero.cell, frozenset(), {})
    hero, covered = trial.hero.cell, {*_covered(known, trial, action)} - {known.hero.cell}
    fates = {
        cell: fate
        for cell, later in monsters.items()
        if (fate := _fate(known.stage.monsters[cell], later, trial.events))
    }
    trial.chance = LoadedDice(True)
    trial.rules.pass_time(trial)
    is_revived = any(event.kind is EventKind.REVIVED for event in trial.events)
    cost = max(known.hero.hit_points - (0 if is_revived else trial.hero.hit_points), 0)
    return Preview(True, cost, trial.outcome is Outcome.DIED, hero, frozenset(covered), fates)


def _covered(before: Game, after: Game, action: Action) -> Iterator[Cell]:
    if isinstance(action, Walk | Strike):
        yield before.hero.cell.step(action.direction)
    for event in after.events:
        yield from event.cells
    yield from after.stage.gas.keys() ^ before.stage.gas.keys()
    for row, (old, new) in enumerate(zip(before.stage.ground, after.stage.ground, strict=True)):
        if old != new:
            yield from (Cell(row, col) for col, code in enumerate(new) if code != old[col])


def _fate(monster: Monster, later: Monster, events: list[Event]) -> Fate | None:
    its = [event for event in events if event.monster is later]
    stunned = State.STUNNED in later.states and State.STUNNED not in monster.states
    if any(event.kind in _DEATHS for event in its):
        return Fate(later.cell, monster.hit_points, True, False)
    loss = sum(event.amount for event in its if event.kind is EventKind.WOUNDED)
    is_touched = loss or stunned or later.cell != monster.cell
    return Fate(later.cell, loss, False, stunned) if is_touched else None


def _doomed(known: Game, steps: Mapping[Direction, Preview]) -> frozenset[Cell]:
    fates = [step.fates for step in steps.values() if known.rules.is_certain]
    return frozenset(
        cell
        for cell, monster in known.stage.monsters.items()
        if any(
            [each[cell].dies for each in fates if cell in each]
            or [known.rules.lore.is_doomed(known, monster)]
        )
    )


def _intents(known: Game) -> dict[Cell, str]:
    """The hero is made to outlast the turn, so that every monster has its go."""
    if not known.stage.monsters:
        return {}
    trial, intent = known.copy(), known.rules.lore.intent
    monsters, trial.chance = trial.stage.monsters.copy(), LoadedDice(True)
    trial.hero.hit_points = trial.hero.max_hit_points = _OUTLASTS_ANY_TURN
    trial.outcome = None
    trial.rules.pass_time(trial)
    return {
        cell: intent(known, known.stage.monsters[cell], later, trial.events)
        for cell, later in monsters.items()
    }
