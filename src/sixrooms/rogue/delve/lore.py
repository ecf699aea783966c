"""What the player is told. Everything is known on sight."""

from sixrooms.grammar import aside, counted, one, sentence
from sixrooms.rogue.delve.belongings import can_be_had, is_taken_unasked, price_of
from sixrooms.rogue.delve.catalogue import (
    BOONS,
    MENDING,
    MENDING_HEALS,
    PACK_SIZE,
    SUPPLIES,
    WEAPONS,
    HeroType,
    build_of,
    hero_type_of,
)
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.rules import Handling, Status
from sixrooms.rogue.engine.sight import is_marked
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

_FORMS = (
    ("Level: {0}", "Gold: {1}", "Hp: {2}({3})", "{4}", "{5}", "Pack: {6}"),
    ("Lv{0}", "Gold{1}", "Hp{2}({3})", "{4}", "{5}"),
    ("L{0}", "*{1}", "Hp{2}({3})", "{5}"),
)
_NOUNS = {
    Kind.GOLD: "pile of gold",
    Kind.POTION: "flask of {}",
    Kind.SCROLL: "scroll of {}",
    Kind.BOON: "boon of {}",
}
_VERBS = {Kind.POTION: "drink", Kind.SCROLL: "read", Kind.WEAPON: "wield"}


def status(game: Delve) -> Status:
    hero, hero_type = game.hero, hero_type_of(game)
    charge = f"in {counted(hero.blows_to_go, 'hit')}" if hero.blows_to_go else "ready"
    is_burning = game.stage.ground_at(hero.cell).hazard is Hazard.FIRE
    figures = (
        game.depth,
        hero.gold,
        hero.hit_points,
        hero.max_hit_points,
        sentence(hero.weapon.name if hero.weapon else "fists"),
        f"{sentence(hero_type.move)}: {charge}",
        f"{hero.burden}/{PACK_SIZE}",
    )
    due = game.help.turns if game.help and game.help.cells else 0
    fading = game.wisp.turns if game.wisp and game.stage.fight else 0
    is_at_a_door = game.stage.room_at(hero.cell) in game.stage.pending
    door = "A dare" if game.stage.room_at(hero.cell) in game.dares else "A fight"
    return Status(
        _FORMS,
        figures,
        (f"Ward {hero.ward}",) * bool(hero.ward)
        + (f"Wisp {fading}",) * bool(fading)
        + (f"Foes in {due}",) * bool(due)
        + (door,) * is_at_a_door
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
        return f"heals {MENDING_HEALS}" if item.name == MENDING else BOONS[item.name].note
    return "buys things in shops" if item.kind is Kind.GOLD else SUPPLIES[item.name].note


def trap_note(name: str) -> str:
    return "Its spikes do 2."


def handling(game: Delve, item: Item) -> Handling:
    aimed = item.kind in (Kind.POTION, Kind.SCROLL) and SUPPLIES[item.name].aimed
    is_thrown = aimed and item.kind is Kind.POTION
    return Handling(
        verb="throw" if is_thrown else _VERBS.get(item.kind, "") * (item is not game.hero.weapon),
        aimed=aimed,
        throwable=is_thrown,
        wanted=(not item.passed_over and (item.is_offer or can_be_had(game, item)))
        or (not item.handled and is_taken_unasked(game, item)),
    )


def discoveries(game: Delve) -> dict[str, list[str]]:
    boons = [f"{name}: {BOONS[name].note}" for name in game.hero.boons]
    return {
        f"The {game.options.hero}": [hero_type_of(game).note],
        f"Boons{aside([build_of(game)])}": boons or ["None yet; shrines give them."],
    }
