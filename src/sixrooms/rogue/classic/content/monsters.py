"""The 26 monsters in order of danger, and the traits that are theirs alone."""

from sixrooms.rogue.classic.catalogue import Aura, Touch
from sixrooms.rogue.classic.dice import dice, saves
from sixrooms.rogue.classic.hero import body, pack, stats
from sixrooms.rogue.classic.levels import creation
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS, MonsterType
from sixrooms.rogue.classic.monsters.moves import is_near
from sixrooms.rogue.classic.monsters.traits import (
    FLIES,
    GREEDY,
    GRIPS,
    INVISIBLE,
    LEAVES_GOLD,
    MEAN,
    MIMICS,
    REGENERATES,
    ROOTED,
    SETTLED,
    Trait,
)
from sixrooms.rogue.classic.state import Beast, Condition, Rogue
from sixrooms.rogue.engine.carrying import take_one
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.kinds import Kind

_WORST_RUST = 9


def _sting(game: Rogue, _: Beast) -> None:
    if not saves(game.chance, game.hero.level):
        body.weaken(game, 1)


def _freeze(game: Rogue, monster: Beast) -> None:
    if not game.hero.conditions.keys() & {Condition.BLIND, Condition.HELPLESS}:
        game.tell("{monster}'s stare freezes you!", monster)
        body.incapacitate(game, game.chance.between(2, 3))


def _steal_gold(game: Rogue, monster: Beast) -> None:
    hero = game.hero
    piles = 1 if saves(game.chance, hero.level, against_magic=True) else 5
    stolen = min(
        sum(creation.gold_pieces(game.chance, game.depth) for _ in range(piles)), hero.gold
    )
    hero.gold -= stolen
    loss = f"takes {stolen} gold" if stolen else "finds your purse empty,"
    game.tell(f"{{monster}} {loss} and vanishes!", monster, amount=stolen)
    game.stage.remove_monster(monster)


def _steal_magic(game: Rogue, monster: Beast) -> None:
    hero = game.hero
    if wanted := [
        item for item in hero.pack if pack.is_magic(item) and item.kind is not Kind.AMULET
    ]:
        stolen = take_one(hero, game.chance.pick(wanted))
        game.tell("{monster} takes {item} and vanishes!", monster, stolen)
        game.stage.remove_monster(monster)


def _rust(game: Rogue, _: Beast) -> None:
    armor = game.hero.armor
    if armor and stats.class_of(armor) < _WORST_RUST:
        armor.bonus -= 1
        game.tell("Your {noun} rusts.", item=armor)


def _drain(game: Rogue, monster: Beast) -> None:
    if not game.chance.brings_mishap(15, 100):
        return
    hero, lost = game.hero, game.chance.between(1, 10)
    hero.level = max(hero.level - 1, 1)
    hero.experience = stats.experience_for(hero.level)
    hero.max_hit_points = max(hero.max_hit_points - lost, 1)
    body.hurt(game, min(lost, hero.hit_points - 1), monster.kind, monster)
    game.tell("Your life ebbs to experience level {amount}!", monster, amount=hero.level)


def _gaze(game: Rogue, monster: Beast) -> None:
    if monster.has_gazed or not (game.stage.terms.live or monster.mood is Mood.HUNTING):
        return
    # All of a file's level is in sight, but eyes do not meet through walls.
    if monster.cell in game.stage.sight and is_near(game, monster):
        monster.has_gazed = True
        if not saves(game.chance, game.hero.level, against_magic=True):
            game.tell("You meet {monster}'s eyes, and your head swims.", monster)
            body.add_condition(game, Condition.CONFUSED, 20 + game.chance.below(20))


FLITS = Trait("It flits about at random.", magic=False, strays=50)
DRIFTS = Trait("It drifts off course now and then.", magic=False, strays=20)
GAZES = Aura("Its first glance confuses.", _gaze)
STINGS = Touch("Its sting saps strength.", _sting)
FREEZES = Touch("Its touch freezes you for a few turns.", _freeze)
STEALS_GOLD = Touch("It steals gold and vanishes.", _steal_gold)
STEALS_MAGIC = Touch("It steals a magic item and vanishes.", _steal_magic)
RUSTS = Touch("Its touch rusts armor.", _rust)
DRAINS = Touch("It can drain experience levels.", _drain)


def _declare(
    name: str,
    letter: str,
    level: int,
    armor: int,
    attacks: str,
    experience: int,
    carries: int,
    *traits: Trait,
) -> None:
    blows = tuple(map(dice, attacks.split()))
    MONSTERS[name] = MonsterType(letter, level, armor, blows, experience, carries, traits)


_declare("kobold", "K", 1, 7, "1d4", 1, 0, MEAN)
_declare("jackal", "J", 1, 7, "1d2", 2, 0, MEAN)
_declare("bat", "B", 1, 3, "1d2", 1, 0, FLITS, FLIES)
_declare("snake", "S", 1, 5, "1d3", 3, 0, MEAN)
_declare("hobgoblin", "H", 1, 5, "1d8", 3, 0, MEAN)
_declare("floating eye", "E", 1, 9, "0d0", 5, 0, SETTLED, FREEZES, FLIES)
_declare("giant ant", "A", 2, 3, "1d6", 10, 0, MEAN, STINGS)
_declare("orc", "O", 1, 6, "1d8", 5, 15)
_declare("zombie", "Z", 2, 8, "1d8", 7, 0, MEAN)
_declare("gnome", "G", 1, 5, "1d6", 8, 10)
_declare("leprechaun", "L", 3, 8, "1d1", 10, 0, SETTLED, STEALS_GOLD, LEAVES_GOLD)
_declare("centaur", "C", 4, 4, "1d6 1d6", 15, 15)
_declare("rust monster", "R", 5, 2, "0d0 0d0", 25, 0, MEAN, RUSTS)
_declare("quasit", "Q", 3, 2, "1d2 1d2 1d4", 35, 30, MEAN)
_declare("nymph", "N", 3, 9, "0d0", 40, 100, SETTLED, STEALS_MAGIC)
_declare("yeti", "Y", 4, 6, "1d6 1d6", 50, 30)
_declare("troll", "T", 6, 4, "1d8 1d8 2d6", 55, 50, MEAN, SETTLED, REGENERATES)
_declare("wraith", "W", 5, 4, "1d6", 55, 0, DRAINS, FLIES)
_declare("violet fungus", "F", 8, 3, "0d0", 85, 0, MEAN, SETTLED, ROOTED, GRIPS)
_declare("invisible stalker", "I", 8, 3, "4d4", 120, 0, DRIFTS, INVISIBLE)
_declare("xorn", "X", 7, -2, "1d3 1d3 1d3 4d6", 120, 0, MEAN)
_declare("umber hulk", "U", 8, 2, "3d4 3d4 2d5", 130, 40, MEAN, GAZES)
_declare("mimic", "M", 7, 7, "3d4", 140, 30, SETTLED, MIMICS)
_declare("vampire", "V", 8, 1, "1d10", 380, 20, MEAN, REGENERATES)
_declare("dragon", "D", 10, -1, "1d8 1d8 3d10", 9000, 100, SETTLED, GREEDY, FLIES)
_declare("purple worm", "P", 15, 6, "2d12 2d4", 7000, 70, SETTLED)
