"""The hero's weapon."""

from sixrooms.grammar import aside
from sixrooms.rogue.delve.aiming import first_in_line, way_to
from sixrooms.rogue.delve.catalogue import BOONS, WEAPONS, Weapon, boons_of, traits_of
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import can_be_hurt, recharge, wound
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Direction

_FISTS = Weapon("", damage=1)


def weapon_of(game: Delve) -> Weapon:
    return WEAPONS[game.hero.weapon.name] if game.hero.weapon else _FISTS


def target_of(game: Delve, direction: Direction) -> Foe | None:
    """What walking that way would strike."""
    _, foe = first_in_line(game, direction, weapon_of(game).reach)
    is_beside = foe is not None and foe.cell.steps_to(game.hero.cell) == 1
    return foe if foe and (is_beside or game.rules.sees(game, foe)) else None


def strike(game: Delve, foe: Foe, direction: Direction) -> None:
    weapon, monsters = weapon_of(game), game.stage.monsters
    cells = weapon.also(game.hero.cell, direction) if weapon.also else ()
    times = 1 + any(boon.repeats and boon.repeats(game) for boon in boons_of(game))
    landed = [
        land_blow(game, each, direction, times)
        for each in [
            foe,
            *(monsters[cell] for cell in cells if cell in monsters and cell != foe.cell),
        ]
    ]
    if any(landed):
        recharge(game)


def bonus_against(game: Delve, foe: Foe) -> int:
    keenness = game.hero.weapon.damage_bonus if game.hero.weapon else 0
    return keenness + sum(_boons_against(game, foe).values())


def _boons_against(game: Delve, foe: Foe) -> dict[str, int]:
    bonuses = ((name, BOONS[name].bonus) for name in game.hero.boons)
    return {name: more for name, bonus in bonuses if bonus and (more := bonus(game, foe))}


def cut(game: Delve, foe: Foe, damage: int, deed: str) -> None:
    """With all that adds to a blow. A move gains it too, or it would fade as the weapon grew."""
    sentence = f"You {deed} {{monster}} for {{amount}}{aside(_boons_against(game, foe))}."
    if game.lives(foe) and not can_see(game, foe):
        game.tell("You hit something unseen.")
    if damage := damage and damage + bonus_against(game, foe):
        wound(game, foe, damage, sentence)


def is_shielded(game: Delve, foe: Foe) -> bool:
    is_up = foe.breed.has_shield and not foe.stunned
    return is_up and way_to(foe.cell, game.hero.cell) is foe.facing


def weapon_damage(game: Delve, foe: Foe, direction: Direction) -> int:
    weapon = weapon_of(game)
    return weapon.damage + (weapon.blow(game, foe, direction) if weapon.blow else 0)


def land_blow(game: Delve, foe: Foe, direction: Direction, times: int = 1) -> bool:
    weapon = weapon_of(game)
    if not can_be_hurt(game, foe):
        return False
    if is_shielded(game, foe):
        foe.mood = Mood.HUNTING
        game.tell("{monster} takes it on its shield.", foe)
        return False
    damage = weapon_damage(game, foe, direction)
    for _ in range(times):
        cut(game, foe, damage, "hit")
    for trait in traits_of(foe):
        if trait.on_struck and game.lives(foe):
            trait.on_struck(game, foe)
    for boon in boons_of(game):
        if boon.on_hit:
            boon.on_hit(game, foe)
    if weapon.after and game.lives(foe):
        weapon.after(game, foe, direction)
    return True
