"""A monster's blows."""

from sixrooms.rogue.classic.catalogue import Touch
from sixrooms.rogue.classic.dice import Attack, roll_attack
from sixrooms.rogue.classic.hero import body, stats
from sixrooms.rogue.classic.monsters.traits import GRIPS, REGENERATES
from sixrooms.rogue.classic.state import Beast, Rogue


def attack_hero(game: Rogue, monster: Beast) -> None:
    hero = game.hero
    armor_class = stats.armor_class(hero)
    rolls = [
        roll_attack(game.chance, Attack(monster.type.level, dice), armor_class)
        for dice in monster.type.attacks
    ]
    hits = [damage for damage in rolls if damage is not None]
    if hits and monster.has(GRIPS):
        monster.grip += 1
    damage = sum(hits) + monster.grip
    if damage:
        game.tell(f"{{monster}} {'hits' if hits else 'squeezes'} you for {damage}.", monster)
    else:
        game.tell(f"{{monster}} {'touches' if hits else 'misses'} you.", monster, routine=not hits)
    body.hurt(game, damage, monster.kind, monster)
    if monster.has(REGENERATES) and game.chance.one_in(3):
        monster.hit_points = min(monster.hit_points + 1, monster.max_hit_points)
    if hits and not game.outcome:
        for trait in monster.type.traits:
            if isinstance(trait, Touch) and monster.has(trait):
                trait.effect(game, monster)
