"""The hero's blows and missiles, and a monster's death."""

from collections.abc import Iterator

from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine import body, creation, equipment, moods, pack, stats
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rolls import roll_attack
from sixrooms.rogue.engine.sight import seen_kind
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.generator import random_item
from sixrooms.rogue.level.geometry import Cell, Direction


def strike(game: Game, monster: Monster) -> None:
    hero = game.hero
    damage = attack(game, monster, stats.melee_attack(hero))
    if damage is None:
        game.tell(What.MISSED, seen_kind(game, monster))
        return
    if damage < monster.hit_points:
        game.tell(What.HIT, seen_kind(game, monster), amount=damage)
        if hero.confusing_touch:
            hero.confusing_touch, monster.confused = False, True
            game.tell(What.MONSTER_CONFUSED, seen_kind(game, monster))
    wound(game, monster, damage)


def throw(game: Game, stack: Item, direction: Direction) -> bool:
    """Whether it took a turn. The missile is never lost: it falls where it stops."""
    hero, path = game.hero, list(line_of_fire(game, direction))
    if not path:
        game.tell(What.NO_ROOM_TO_THROW)
        return False
    if (stack.count == 1 or stack.cursed) and not equipment.release(game, stack):
        return False
    throw_attack = stats.thrown_attack(hero, stack)
    missile = pack.take_one(hero, stack)
    pack.let_fall(game.stage, path[-1], missile)
    if not (monster := game.stage.monsters.get(path[-1])):
        game.tell(What.MISSILE_FELL, item=missile)
    elif (damage := attack(game, monster, throw_attack)) is None:
        game.tell(What.MISSILE_MISSED, seen_kind(game, monster), missile)
    else:
        game.tell(What.MISSILE_HIT, seen_kind(game, monster), missile, damage)
        wound(game, monster, damage)
    return True


def line_of_fire(game: Game, direction: Direction) -> Iterator[Cell]:
    """The cells from the hero to the first monster, or to the last before a wall."""
    cell = game.hero.cell
    while cell not in game.stage.monsters and game.stage.is_open(cell := cell.step(direction)):
        yield cell


def attack(game: Game, monster: Monster, blow: stats.Attack) -> int | None:
    """Rolls the damage, or None for a miss. Either way the fight is on."""
    game.hero.quiet_turns = 0
    moods.provoke(game, monster)
    return roll_attack(game.chance, blow, monster.type.armor_class)


def wound(game: Game, monster: Monster, damage: int) -> None:
    monster.hit_points -= damage
    if monster.hit_points > 0:
        return
    game.tell(What.KILLED, seen_kind(game, monster))
    remove(game, monster)
    for item in _remains(game, monster):
        pack.let_fall(game.stage, monster.cell, item)
    body.gain_experience(game, monster.type.experience)


def remove(game: Game, monster: Monster) -> None:
    del game.stage.monsters[monster.cell]
    game.stage.repaint(monster.cell)


def _remains(game: Game, monster: Monster) -> Iterator[Item]:
    if Trait.STEALS_GOLD in monster.type.traits:
        yield creation.new_item(game.chance, Kind.GOLD, None, game.depth)
    if not game.hero.has_amulet and game.chance.percent(monster.type.carries):
        yield creation.new_item(game.chance, *random_item(game.chance), game.depth)
