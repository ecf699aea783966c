"""The traps."""

from collections.abc import Callable

from sixrooms.rogue.classic.catalogue import TRAPS, TrapType
from sixrooms.rogue.classic.dice import Attack, Dice, roll_attack
from sixrooms.rogue.classic.hero import body, moving, stats
from sixrooms.rogue.classic.state import Condition, Rogue
from sixrooms.rogue.engine.terrain.elements import release_gas
from sixrooms.rogue.engine.terrain.walking import go_down


def trap(name: str, note: str) -> Callable[[Callable[[Rogue], None]], None]:
    return lambda effect: TRAPS.update({name: TrapType(note, effect)})


@trap("trapdoor", "It drops you a level.")
def _trapdoor(game: Rogue) -> None:
    if game.stage.terms.last:
        game.tell("A trapdoor creaks under you, but there is nowhere lower to fall.")
    elif game.stage.fight:
        game.tell("A trapdoor creaks under you, but the seal holds it shut.")
    else:
        game.tell("A trapdoor opens under you!")
        go_down(game)


@trap("bear trap", "It holds you for three turns.")
def _bear(game: Rogue) -> None:
    game.tell("A bear trap snaps shut on your leg!")
    body.add_condition(game, Condition.TRAPPED, 3)


@trap("sleeping gas trap", "It puts you to sleep for five turns.")
def _gas(game: Rogue) -> None:
    game.tell("Gas hisses from the floor, and you fall asleep.")
    body.incapacitate(game, 5)
    if game.stage.terms.has_terrain:
        # The cloud puts monsters to sleep too, and outlasts the hero's sleep.
        release_gas(game.stage, game.hero.cell, 12)


@trap("arrow trap", "It shoots an arrow for 1-6.")
def _arrow(game: Rogue) -> None:
    _shoot(game, Dice(1, 6))


@trap("teleport trap", "It sends you elsewhere on the level.")
def _teleport(game: Rogue) -> None:
    moving.teleport(game)


@trap("dart trap", "Its dart does 1-4 and saps strength.")
def _dart(game: Rogue) -> None:
    if _shoot(game, Dice(1, 4)) and not game.outcome:
        body.weaken(game, 1)


def _shoot(game: Rogue, dice: Dice) -> bool:
    name, attack = game.stage.traps[game.hero.cell], Attack(level=1, dice=dice, hit_bonus=1)
    damage = roll_attack(game.chance, attack, stats.armor_class(game.hero))
    if damage is None:
        game.tell("You set off {a_name}, but it misses.", name=name)
        return False
    game.tell("You set off {a_name}, and are hit for {amount}.", amount=damage, name=name)
    body.hurt(game, damage, name)
    return True
