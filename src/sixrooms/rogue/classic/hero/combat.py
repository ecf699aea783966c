"""The hero's blows and missiles, and a monster's death."""

from collections.abc import Iterator

from sixrooms.rogue.classic.dice import Attack, roll_attack
from sixrooms.rogue.classic.hero import body, equipment, stats
from sixrooms.rogue.classic.levels import creation
from sixrooms.rogue.classic.levels.generator import random_item
from sixrooms.rogue.classic.monsters import moods
from sixrooms.rogue.classic.monsters.traits import LEAVES_GOLD
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.engine.carrying import let_fall, take_one
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.sight import line_of_fire
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.kinds import Kind


def strike(game: Rogue, monster: Beast) -> None:
    hero = game.hero
    damage = attack(game, monster, stats.melee_attack(hero))
    if damage is None:
        game.tell("You miss {monster}.", monster, routine=True)
        return
    if damage < monster.hit_points:
        game.tell("You hit {monster} for {amount}.", monster, amount=damage, routine=True)
        if hero.confusing_touch:
            hero.confusing_touch, monster.confused = False, True
            game.tell("{monster} reels.", monster)
    wound(game, monster, damage)


def throw(game: Rogue, stack: Item, direction: Direction) -> bool:
    """Whether it took a turn. The missile is never lost: it falls where it stops."""
    hero, path = game.hero, line_of_fire(game.stage, game.hero.cell, direction)
    if not path:
        game.tell("There is a wall in the way.")
        return False
    if (stack.count == 1 or stack.cursed) and not equipment.release(game, stack):
        return False
    throw_attack = stats.thrown_attack(hero, stack)
    missile = take_one(hero, stack)
    game.show(EventKind.FLEW, path)
    let_fall(game.stage, path[-1], missile)
    if not (monster := game.stage.monsters.get(path[-1])):
        game.tell("The {noun} clatters to the ground.", item=missile)
    elif (damage := attack(game, monster, throw_attack)) is None:
        game.tell("The {noun} misses {monster}.", monster, missile)
    else:
        game.tell("The {noun} hits {monster} for {amount}.", monster, missile, damage)
        wound(game, monster, damage)
    return True


def attack(game: Rogue, monster: Beast, blow: Attack) -> int | None:
    """Rolls the damage, or None for a miss. Either way the fight is on."""
    game.hero.quiet_turns = 0
    moods.provoke(game, monster)
    return roll_attack(game.chance, blow, monster.type.armor_class)


def wound(game: Rogue, monster: Beast, damage: int) -> None:
    game.show(EventKind.WOUNDED, [monster.cell], monster, min(damage, monster.hit_points))
    monster.hit_points -= damage
    if monster.hit_points > 0:
        return
    game.report(EventKind.KILLED, monster, cells=[monster.cell])
    game.stage.remove_monster(monster)
    for item in _remains(game, monster):
        let_fall(game.stage, monster.cell, item)
    body.gain_experience(game, monster.type.experience)


def _remains(game: Rogue, monster: Beast) -> Iterator[Item]:
    if monster.has(LEAVES_GOLD):
        yield creation.new_item(game.chance, Kind.GOLD, None, game.depth)
    if not game.hero.has_amulet and game.chance.percent(monster.type.carries):
        yield creation.new_item(game.chance, *random_item(game.chance), game.depth)
