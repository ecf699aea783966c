"""What the player is told. Everything is known on sight."""

from sixrooms.rogue.delve.belongings import has_room_for, price_of
from sixrooms.rogue.delve.catalogue import (
    BOONS,
    MENDING,
    PACK_SIZE,
    SUPPLIES,
    WEAPONS,
    HeroType,
    hero_type_of,
)
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.naming import introduction
from sixrooms.rogue.engine.rules import Handling, Status
from sixrooms.rogue.engine.sight import is_marked
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.grammar import counted, one, sentence
from sixrooms.rogue.level.geometry import DIRECTIONS
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

_FORMS = (
    ("Level: {0}", "Gold: {1}", "Hp: {2}({3})", "{4}", "{5}", "Pack: {6}"),
    ("Lv{0}", "Gold{1}", "Hp{2}({3})", "{4}", "{5}"),
    ("L{0}", "*{1}", "Hp{2}({3})", "{5}"),
)
# In a fight the Hp of the monsters matter more than the weapon and the pack.
_FIGHTING_FORMS = (
    ("Level: {0}", "Gold: {1}", "Hp: {2}({3})", "{5}", "{7}"),
    ("Level: {0} ", "Gold: {1} ", "Hp: {2}({3})", " {5}", " {8}"),
    ("L{0}", "*{1}", "Hp{2}({3})", "{5}", "{8}"),
    _FORMS[-1],
)
_MOST_LISTED = 8
_ARROWS = dict(zip(DIRECTIONS, "^<>v", strict=True))
_OF_BOSSES = (
    " A boss keeps to its room, and you cannot push or stun it; when it falls, the rest flee."
)
_NOUNS = {
    Kind.GOLD: "pile of gold",
    Kind.POTION: "flask of {}",
    Kind.SCROLL: "scroll of {}",
    Kind.BOON: "boon of {}",
}
_VERBS = {Kind.POTION: "drink", Kind.SCROLL: "read", Kind.WEAPON: "wield"}


def _badge(foe: Foe) -> str:
    """A z for each turn of a stun, or else the way that a shield faces."""
    return "z" * foe.stunned or (_ARROWS[foe.facing] if foe.breed.has_shield else "")


def status(game: Delve) -> Status:
    hero, hero_type = game.hero, hero_type_of(game)
    charge = "#" * (hero_type.blows_to_recharge - hero.blows_to_go) + "-" * hero.blows_to_go
    is_burning = game.stage.ground_at(hero.cell).hazard is Hazard.FIRE
    awake = [foe for foe in game.seen_foes if foe.mood is Mood.HUNTING]
    foes = sorted(awake, key=lambda foe: (foe.cell.steps_to(hero.cell), foe.cell))[:_MOST_LISTED]
    figures = (
        game.depth,
        hero.gold,
        hero.hit_points,
        hero.max_hit_points,
        sentence(hero.weapon.name if hero.weapon else "fists"),
        f"{sentence(hero_type.move)}: {charge if hero.blows_to_go else 'ready'}",
        f"{hero.burden}/{PACK_SIZE}",
        ", ".join(f"{foe.kind} {foe.hit_points} {_badge(foe)}".rstrip() for foe in foes),
        " ".join(f"{foe.letter}{foe.hit_points}{_badge(foe)}" for foe in foes),
    )
    return Status(
        _FIGHTING_FORMS if foes else _FORMS,
        figures,
        (f"Ward {hero.ward}",) * bool(hero.ward)
        + ("In gas",) * (hero.cell in game.stage.gas)
        + ("In fire",) * is_burning,
        ("MARKED",) * is_marked(game),
    )


def summary(hero_type: HeroType) -> str:
    supply = _NOUNS[SUPPLIES[hero_type.supply].kind].format(hero_type.supply)
    return f"{hero_type.hit_points} Hp, {one(hero_type.weapon)} and {one(supply)}"


def details(hero_type: HeroType) -> tuple[str, str]:
    weapon = WEAPONS[hero_type.weapon]
    return hero_type.note, f"The {hero_type.weapon} does {weapon.damage} damage; {weapon.note}."


def noun(game: Delve, kind: Kind, name: str) -> str:
    return _NOUNS.get(kind, "{}").format(name)


def item_name(game: Delve, item: Item) -> str:
    if item.kind is Kind.GOLD:
        return counted(item.count, "gold piece")
    name = f"{item.damage_bonus:+} " * bool(item.damage_bonus) + noun(game, item.kind, item.name)
    name = f"the {name}" if item.kind is Kind.BOON else one(name)
    return f"{name} ({price_of(game, item)} gold)" if item.price else name


def item_note(game: Delve, item: Item) -> str:
    if item.kind is Kind.WEAPON:
        return f"{WEAPONS[item.name].damage + item.damage_bonus} damage; {WEAPONS[item.name].note}"
    if item.kind is Kind.BOON:
        return "heals you fully" if item.name == MENDING else BOONS[item.name].note
    return "buys things in shops" if item.kind is Kind.GOLD else SUPPLIES[item.name].note


def monster_note(game: Delve, foe: Foe) -> str:
    states = ["asleep"] * (foe.mood is Mood.ASLEEP) + ["about to strike"] * bool(foe.marks)
    states += [f"stunned for {counted(foe.stunned, 'turn')}"] * bool(foe.stunned)
    states += ["recovering"] * bool(foe.pause)
    states += [f"facing {foe.facing.name.lower()}"] * foe.breed.has_shield
    health = f"{foe.hit_points} of {foe.max_hit_points} Hp"
    rule = foe.breed.note + _OF_BOSSES * foe.breed.is_boss
    return f"{', '.join([introduction(foe), health, *states])}. {rule}"


def trap_note(name: str) -> str:
    return "Its spikes do 2."


def handling(game: Delve, item: Item) -> Handling:
    aimed = item.kind in (Kind.POTION, Kind.SCROLL) and SUPPLIES[item.name].aimed
    is_thrown = aimed and item.kind is Kind.POTION
    return Handling(
        verb="throw" if is_thrown else _VERBS.get(item.kind, "") * (item is not game.hero.weapon),
        aimed=aimed,
        throwable=is_thrown,
        wanted=not item.passed_over
        or (not (item.handled or item.is_offer) and has_room_for(game, item)),
    )


def discoveries(game: Delve) -> dict[str, list[str]]:
    boons = [f"{name}: {BOONS[name].note}" for name in game.hero.boons]
    return {
        f"The {game.options.hero}": [hero_type_of(game).note],
        "Boons": boons or ["None yet; shrines give them."],
    }
