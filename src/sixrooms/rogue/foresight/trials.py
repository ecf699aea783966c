"""Trying a move by the game's own rules, on a copy that holds only what the player knows."""

from enum import Enum, auto
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeVar

from sixrooms.chance import Chance
from sixrooms.rogue.engine.actions import Action, Drop, Rest, Throw, Use
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.terrain.seals import fighting_in
from sixrooms.rogue.level.cells import cells_within, runs
from sixrooms.rogue.level.faces import BOULDER, FACES, UNSEEN
from sixrooms.rogue.level.ground import CRACKED_WALL, FLOOR, GROUND, ROCK, TRAP

G = TypeVar("G", bound=Game)

_AS_GROUND = {ord(code): FLOOR.code for code in FACES.keys() - GROUND} | {
    ord(UNSEEN.code): ROCK.code
}


class Means(Enum):
    ATTACK = auto()
    MARK = auto()  # An attack on cells that were shown before the move.
    GROUND = auto()  # A trap, fire or gas.


class Harm(NamedTuple):
    cause: str  # As a tombstone would name it.
    means: Means


class LoadedDice(Chance):
    """Always lowest or always highest: a trial neither spends the game's rolls nor tells them."""

    were_rolled = False

    def below(self, limit: int) -> int:
        self.were_rolled = True
        return self.state * max(limit - 1, 0)

    def brings_mishap(self, times: int, out_of: int) -> bool:
        return self.below(out_of) > 0


def as_known(game: G) -> G:
    """Ground never seen is rock, and events, and unseen monsters, traps and things, are absent."""
    known = game.copy()
    stage, sight = known.stage, game.stage.sight
    if (room := stage.room_at(game.hero.cell)) is not None and stage.is_charted(room):
        sight |= cells_within(stage.chambers[room].walls)
    stage.terms = stage.terms._replace(wanderers=False)
    stage.monsters = {cell: it for cell, it in stage.monsters.items() if can_see(game, it)}
    if stage.fight and len(fighting_in(stage, stage.fight.room)) < stage.fight.foes:
        stage.fight = None  # It would seem to be won too soon.
    stage.items = {cell: items for cell, items in stage.items.items() if cell in sight}
    stage.traps = {cell: it for cell, it in stage.traps.items() if stage.memory_of(cell) is TRAP}
    stage.boulders = frozenset(cell for cell in stage.boulders if stage.memory_of(cell) is BOULDER)
    stage.gas = {cell: turns for cell, turns in stage.gas.items() if cell in sight}
    rows = zip(stage.ground, stage.remembered, map(sight.in_row, count()), strict=False)
    stage.ground = [
        real if real == seen else _known_row(real, seen, lit) for real, seen, lit in rows
    ]
    stage.secret_doors = [it for it in stage.secret_doors if stage.memory_of(it) is CRACKED_WALL]
    stage.surface, known.followers = stage.remembered[:], ()
    stage.cues, known.questions = (), ()
    return known


@lru_cache(maxsize=256)
def _known_row(real: str, remembered: str, in_sight: int) -> str:
    """What lies under a thing is known only while it is in sight."""
    row = remembered.translate(_AS_GROUND)
    for start, end in runs(in_sight):
        row = row[:start] + real[start:end] + row[end:]
    return row


def rehearsal(game: Game) -> Game:
    """A game for `play_out`. It ends where the level does."""
    trial, spring = as_known(game), game.rules.spring_trap

    def spring_trap(sprung: Game) -> None:  # Not every trap wounds.
        sprung.report(EventKind.HARMED, name=sprung.stage.traps[sprung.hero.cell])
        spring(sprung)

    trial.rules = game.rules._replace(enter_level=_leave, spring_trap=spring_trap)
    return trial


def _leave(game: Game, _: int) -> None:
    game.outcome = Outcome.WON


def play_out(trial: Game, action: Action, high_rolls: bool = True) -> list[Harm]:
    """One turn of a rehearsal. An attack is harm whether or not the dice would let it land."""
    trial.chance, trial.events = LoadedDice(high_rolls), []
    monsters = [*trial.stage.monsters.values()]
    if trial.outcome or not trial.rules.perform(trial, action):
        return []
    means = {it.kind: Means.ATTACK for it in monsters}
    means |= {it.kind: Means.MARK for it in monsters if trial.hero.cell in it.threatens}
    trial.rules.pass_time(trial)
    causes = [event.name for event in trial.events if event.kind is EventKind.HARMED]
    return [Harm(cause, means.get(cause, Means.GROUND)) for cause in causes]


def harms_of(game: Game, action: Action, and_a_wait: bool = False) -> list[Harm]:
    """`and_a_wait` adds what the next turn would bring to a hero who stayed there."""
    harms = []
    for high_rolls in (True,) if game.rules.is_certain else (True, False):
        trial = rehearsal(game)
        harms += play_out(trial, carried_over(action, game, trial), high_rolls)
        if and_a_wait:
            harms += harms_of_staying(trial, high_rolls)
    return harms


def harms_of_staying(trial: Game, high_rolls: bool = True) -> list[Harm]:
    """After a move. Marks that it drew were not shown before it, so they count as attacks."""
    harms = play_out(trial, Rest(), high_rolls)
    return [it._replace(means=Means.ATTACK) if it.means is Means.MARK else it for it in harms]


def is_fatal(game: Game, action: Action) -> bool:
    """Only where there are no dice can a death be sure."""
    if not game.rules.is_certain:
        return False
    trial = rehearsal(game)
    play_out(trial, carried_over(action, game, trial))
    return trial.outcome is Outcome.DIED


def carried_over(action: Action, game: Game, trial: Game) -> Action:
    if isinstance(action, Use | Throw | Drop):
        return action.with_item(trial.hero.belongings[game.hero.belongings.index(action.item)])
    return action
