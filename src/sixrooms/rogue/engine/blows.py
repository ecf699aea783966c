"""A monster's blows, and what some of them do beyond hurting."""

from collections.abc import Callable

from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine import body, combat, creation, pack, stats
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rolls import roll_attack, saves
from sixrooms.rogue.engine.sight import seen_kind
from sixrooms.rogue.engine.things import Condition, Monster

_WORST_RUST = 9


def attack_hero(game: Game, monster: Monster) -> None:
    hero, seen = game.hero, seen_kind(game, monster)
    armor_class = stats.armor_class(hero)
    rolls = [
        roll_attack(game.chance, stats.Attack(monster.type.level, dice), armor_class)
        for dice in monster.type.attacks
    ]
    hits = [damage for damage in rolls if damage is not None]
    if hits and monster.has(Trait.GRIPS):
        monster.grip += 1
    damage = sum(hits) + monster.grip
    if hits:
        game.tell(What.WAS_HIT if damage else What.WAS_TOUCHED, seen, amount=damage)
    else:
        game.tell(What.WAS_SQUEEZED if damage else What.WAS_MISSED, seen, amount=damage)
    body.hurt(game, damage, monster.kind)
    if monster.has(Trait.REGENERATES) and game.chance.one_in(3):
        monster.hit_points = min(monster.hit_points + 1, monster.max_hit_points)
    if hits and not game.outcome:
        for trait, touch in _TOUCHES.items():
            if monster.has(trait):
                touch(game, monster)


def _sting(game: Game, _: Monster) -> None:
    if not saves(game.chance, game.hero.level):
        body.weaken(game, 1)


def _freeze(game: Game, monster: Monster) -> None:
    if not game.hero.conditions.keys() & {Condition.BLIND, Condition.HELPLESS}:
        game.tell(What.FROZEN, seen_kind(game, monster))
        body.incapacitate(game, game.chance.between(2, 3))


def _steal_gold(game: Game, monster: Monster) -> None:
    hero = game.hero
    piles = 1 if saves(game.chance, hero.level, against_magic=True) else 5
    stolen = min(
        sum(creation.gold_pieces(game.chance, game.depth) for _ in range(piles)), hero.gold
    )
    hero.gold -= stolen
    game.tell(What.GOLD_STOLEN, seen_kind(game, monster), amount=stolen)
    combat.remove(game, monster)


def _steal_magic(game: Game, monster: Monster) -> None:
    hero = game.hero
    if wanted := [
        item for item in hero.pack if pack.is_magic(item) and item.kind is not Kind.AMULET
    ]:
        stolen = pack.take_one(hero, game.chance.pick(wanted))
        game.tell(What.ITEM_STOLEN, seen_kind(game, monster), stolen)
        combat.remove(game, monster)


def _rust(game: Game, _: Monster) -> None:
    armor = game.hero.armor
    if armor and stats.class_of(armor) < _WORST_RUST:
        armor.bonus -= 1
        game.tell(What.RUSTED, item=armor)


def _drain(game: Game, monster: Monster) -> None:
    if not game.chance.percent(15):
        return
    hero, lost = game.hero, game.chance.between(1, 10)
    hero.level = max(hero.level - 1, 1)
    hero.experience = stats.experience_for(hero.level)
    hero.max_hit_points = max(hero.max_hit_points - lost, 1)
    hero.hit_points = max(hero.hit_points - lost, 1)
    game.tell(What.DRAINED, seen_kind(game, monster), amount=hero.level)


_TOUCHES: dict[Trait, Callable[[Game, Monster], None]] = {
    Trait.STINGS: _sting,
    Trait.FREEZES: _freeze,
    Trait.STEALS_GOLD: _steal_gold,
    Trait.STEALS_MAGIC: _steal_magic,
    Trait.RUSTS: _rust,
    Trait.DRAINS: _drain,
}
