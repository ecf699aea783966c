"""Springing traps, and searching for traps and secret doors."""

from collections.abc import Callable

from sixrooms.rogue.content.kinds import DOOR, TRAP, Dice, Trap
from sixrooms.rogue.engine import arrival, body, stats
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rolls import roll_attack
from sixrooms.rogue.engine.things import Condition


def spring(game: Game) -> None:
    game.stage.set_tile(game.hero.cell, TRAP)
    _EFFECTS[game.stage.traps[game.hero.cell]](game)


def search(game: Game) -> bool:
    """Whether anything was found in the eight cells around."""
    stage, around = game.stage, game.hero.cell.around()
    if Condition.BLIND in game.hero.conditions:
        return False
    doors = [cell for cell in stage.secret_doors if around.holds(cell) and game.chance.percent(20)]
    traps = [
        cell
        for cell in stage.traps
        if around.holds(cell) and stage.tile(cell) != TRAP and game.chance.percent(50)
    ]
    for cell in doors:
        stage.secret_doors.remove(cell)
        stage.set_tile(cell, DOOR)
        game.tell(What.FOUND_DOOR)
    for cell in traps:
        stage.set_tile(cell, TRAP)
        game.tell(What.FOUND_TRAP, name=stage.traps[cell])
    return bool(doors or traps)


def _trapdoor(game: Game) -> None:
    game.tell(What.FELL)
    arrival.change_level(game, game.depth + 1)


def _bear(game: Game) -> None:
    game.tell(What.SNARED)
    body.add_condition(game, Condition.TRAPPED, 3)


def _gas(game: Game) -> None:
    game.tell(What.GASSED)
    body.incapacitate(game, 5)


def _teleport(game: Game) -> None:
    arrival.teleport_hero(game)


def _arrow(game: Game) -> None:
    _shoot(game, Trap.ARROW, Dice(1, 6))


def _dart(game: Game) -> None:
    if _shoot(game, Trap.DART, Dice(1, 4)) and not game.outcome:
        body.weaken(game, 1)


def _shoot(game: Game, trap: Trap, dice: Dice) -> bool:
    attack = stats.Attack(level=1, dice=dice, hit_bonus=1)
    damage = roll_attack(game.chance, attack, stats.armor_class(game.hero))
    if damage is None:
        game.tell(What.TRAP_MISSED, name=trap)
        return False
    game.tell(What.TRAP_HIT, amount=damage, name=trap)
    body.hurt(game, damage, trap)
    return True


_EFFECTS: dict[Trap, Callable[[Game], None]] = {
    Trap.TRAPDOOR: _trapdoor,
    Trap.BEAR: _bear,
    Trap.GAS: _gas,
    Trap.TELEPORT: _teleport,
    Trap.ARROW: _arrow,
    Trap.DART: _dart,
}
