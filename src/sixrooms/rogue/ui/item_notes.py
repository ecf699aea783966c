"""What an item is known to do, and how it compares with what is in use."""

from sixrooms.rogue.content.items import ARMORS, BARE_HANDS, UNARMORED, WEAPONS
from sixrooms.rogue.content.kinds import Dice, Kind
from sixrooms.rogue.engine import stats
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Hero, Item
from sixrooms.rogue.ui import names

EFFECTS = {
    Kind.POTION: {
        "gain strength": "adds 1 to strength",
        "healing": "heals a little; cures blindness",
        "extra healing": "heals a lot; cures blindness",
        "restore strength": "brings back lost strength",
        "paralysis": "costs you two turns",
        "confusion": "makes you stagger for a while",
        "poison": "takes 1 to 3 strength",
        "monster detection": "shows all monsters for a while",
        "magic detection": "marks magic items with $",
        "haste": "two moves a turn, briefly",
        "blindness": "blinds you for a long time",
        "see invisible": "shows the invisible for a long time",
        "raise level": "gives an experience level",
        "water": "does nothing",
    },
    Kind.SCROLL: {
        "identify": "tells all about one thing",
        "light": "lights a dark room",
        "enchant weapon": "improves and uncurses your weapon",
        "enchant armor": "improves and uncurses your armor",
        "monster confusion": "your next hit confuses",
        "remove curse": "uncurses what you wear and wield",
        "teleportation": "takes you elsewhere on the level",
        "magic mapping": "maps the level",
        "sleep": "puts you to sleep",
        "create monster": "calls up a monster beside you",
        "scare monster": "drop it and stand on it: none strike",
        "gold detection": "shows the level's gold",
        "hold monster": "stills monsters within two cells",
        "aggravate monsters": "wakes the whole level",
        "blank paper": "does nothing",
        "genocide": "wipes out one kind of monster",
    },
    Kind.WAND: {
        "polymorph": "turns a monster into another",
        "light": "lights a dark room",
        "slow monster": "halves a monster's speed",
        "magic missile": "2-5 damage from afar",
        "striking": "4-11 damage, now and then far more",
        "haste monster": "doubles a monster's speed",
        "drain life": "spends half your Hp to hurt the room",
        "teleport away": "sends a monster away",
        "teleport to": "pulls a monster to your side",
        "cancellation": "takes a monster's powers",
        **dict.fromkeys(("lightning", "fire", "cold"), "6-36 damage; bounces off walls"),
        "nothing": "does nothing",
    },
    Kind.RING: {
        "aggravate monster": "monsters wake as you come",
        "searching": "searches as you go; a little hunger",
        "see invisible": "shows the invisible",
        "teleportation": "teleports you now and then",
        "protection": "changes armor class",
        "add strength": "changes strength",
        "slow digestion": "halves hunger",
        "dexterity": "changes your chance to hit",
        "increase damage": "changes your damage",
        "stealth": "sleeping monsters sleep on",
        "sustain strength": "guards strength; doubles hunger",
        "regeneration": "heals each turn; triples hunger",
        "adornment": "looks nice",
    },
    Kind.FOOD: {"ration": "each feeds you for about 1300 turns"},
    Kind.AMULET: {"Amulet": "opens the way up; ends hunger"},
}


def item_note(game: Game, item: Item) -> str:
    if item.kind is Kind.WEAPON:
        return _weapon_note(game.hero, item)
    if item.kind is Kind.ARMOR:
        return _armor_note(game.hero, item)
    if not game.knows(item):
        return "unknown until tried or identified"
    return EFFECTS.get(item.kind, {}).get(item.name, "")


def _weapon_note(hero: Hero, item: Item) -> str:
    weapon = WEAPONS[item.name]
    if fired := [name for name, each in WEAPONS.items() if each.launcher == item.name]:
        return f"shoots {names.plural(fired[0])} while it is carried"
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


def _armor_note(hero: Hero, item: Item) -> str:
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
