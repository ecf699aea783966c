"""What an item is known to do, and how it compares with what is in use."""

from sixrooms.grammar import plural
from sixrooms.rogue.classic.catalogue import (
    ARMORS,
    BARE_HANDS,
    DESCRIBED,
    TRAPS,
    UNARMORED,
    WEAPONS,
)
from sixrooms.rogue.classic.dice import Dice
from sixrooms.rogue.classic.hero import stats
from sixrooms.rogue.classic.state import Adventurer, Rogue
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind


def item_note(game: Rogue, item: Item) -> str:
    if item.kind is Kind.WEAPON:
        return _weapon_note(game.hero, item)
    if item.kind is Kind.ARMOR:
        return _armor_note(game.hero, item)
    if not game.knows(item):
        return "unknown until tried or identified"
    return DESCRIBED[item.kind][item.name].note


def trap_note(name: str) -> str:
    return TRAPS[name].note


def discoveries(game: Rogue) -> dict[str, list[str]]:
    lists = {}
    for kind, looks in game.looks.items():
        known = [name for each, name in game.known if each is kind]
        lists[f"{kind.capitalize()}s: {len(known)} of {len(looks)} known"] = [
            f"{name} ({looks[name]}): {DESCRIBED[kind][name].note}" for name in known
        ]
    return lists


def _weapon_note(hero: Adventurer, item: Item) -> str:
    weapon = WEAPONS[item.name]
    if fired := [name for name, each in WEAPONS.items() if each.launcher == item.name]:
        return f"shoots {plural(fired[0])} while it is carried"
    if weapon.launcher and stats.launcher_for(hero, item):
        return f"{_spread(weapon.launched, item)} damage from your {weapon.launcher}"
    if weapon.bundled:
        better = f"; {_spread(weapon.launched, item)} from a {weapon.launcher}"
        return f"{_spread(weapon.thrown, item)} thrown{better if weapon.launcher else ''}"
    note = f"{_spread(weapon.wielded, item)} damage"
    if item is hero.weapon:
        return note
    held = WEAPONS[hero.weapon.name].wielded if hero.weapon else BARE_HANDS
    gain = _double_mean(weapon.wielded, item) - _double_mean(held, hero.weapon)
    return f"{note}, {_verdict(gain, item)} {_spread(held, hero.weapon)} in hand"


def _armor_note(hero: Adventurer, item: Item) -> str:
    armor_class = stats.class_of(item) if item.identified else ARMORS[item.name].armor_class
    if item is hero.armor:
        return f"class {armor_class}; lower is better"
    worn = stats.class_of(hero.armor) if hero.armor else UNARMORED
    return f"class {armor_class}, {_verdict(worn - armor_class, item)} your {worn}"


def _verdict(gain: int, item: Item) -> str:
    verdict = "better than" if gain > 0 else "worse than" if gain < 0 else "as good as"
    return verdict if item.identified else f"likely {verdict}"


def _known_bonus(weapon: Item | None) -> int:
    return weapon.damage_bonus if weapon and weapon.identified else 0


def _spread(dice: Dice, weapon: Item | None) -> str:
    low, high = (total + _known_bonus(weapon) for total in (dice.number, dice.number * dice.sides))
    return f"{low}-{high}" if high > low else str(low)


def _double_mean(dice: Dice, weapon: Item | None) -> int:
    return dice.number * (dice.sides + 1) + 2 * _known_bonus(weapon)
