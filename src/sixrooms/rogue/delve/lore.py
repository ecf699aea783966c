"""What the player is told. Everything is known on sight."""

from sixrooms.rogue.delve.belongings import has_room_for, is_offer, price_of
from sixrooms.rogue.delve.catalogue import (
    BOONS,
    MENDING,
    PACK_SIZE,
    REGIONS,
    SUPPLIES,
    WEAPONS,
    region_of,
)
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.naming import introduction
from sixrooms.rogue.engine.rules import Handling, Question, Status
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.grammar import counted, one, sentence
from sixrooms.rogue.level.faces import Tone
from sixrooms.rogue.level.kinds import Kind

_FORMS = (
    ("Level: {0}", "Gold: {1}", "Hp: {2}({3})", "{4}", "{5}", "Pack: {6}"),
    ("Lv{0}", "Gold{1}", "Hp{2}({3})", "{4}", "{5}"),
    ("L{0}", "*{1}", "Hp{2}({3})", "{5}"),
)
_VERBS = {Kind.POTION: "drink", Kind.SCROLL: "read", Kind.WEAPON: "wield"}


def _is_marked(game: Delve) -> bool:
    return any(game.hero.cell in foe.marks for foe in game.stage.monsters.values())


def status(game: Delve) -> Status:
    hero, calling = game.hero, game.calling
    charge = "#" * (calling.blows_to_recharge - hero.blows_to_go) + "-" * hero.blows_to_go
    figures = (
        game.depth,
        hero.gold,
        hero.hit_points,
        hero.max_hit_points,
        sentence(hero.weapon.name if hero.weapon else "fists"),
        f"{sentence(calling.move)}: {charge if hero.blows_to_go else 'ready'}",
        f"{hero.burden}/{PACK_SIZE}",
    )
    return Status(
        _FORMS, figures, (f"Ward {hero.ward}",) * bool(hero.ward), ("MARKED",) * _is_marked(game)
    )


def noun(game: Delve, kind: Kind, name: str) -> str:
    forms = {
        Kind.GOLD: "pile of gold",
        Kind.POTION: "flask of {}",
        Kind.SCROLL: "scroll of {}",
        Kind.RING: "boon of {}",
    }
    return forms.get(kind, "{}").format(name)


def item_name(game: Delve, item: Item) -> str:
    if item.kind is Kind.GOLD:
        return counted(item.count, "gold piece")
    name = f"{item.damage_bonus:+} " * bool(item.damage_bonus) + noun(game, item.kind, item.name)
    name = f"the {name}" if item.kind is Kind.RING else one(name)
    return f"{name} ({price_of(game, item)} gold)" if item.charges else name


def item_note(game: Delve, item: Item) -> str:
    if item.kind is Kind.WEAPON:
        return f"{WEAPONS[item.name].damage + item.damage_bonus} damage; {WEAPONS[item.name].note}"
    if item.kind is Kind.RING:
        return "heals you fully" if item.name == MENDING else BOONS[item.name].note
    return "buys things in shops" if item.kind is Kind.GOLD else SUPPLIES[item.name].note


def monster_note(game: Delve, foe: Foe) -> str:
    states = ["asleep"] * (foe.mood is Mood.ASLEEP) + ["stunned"] * bool(foe.stunned)
    states += ["about to strike"] * bool(foe.marks)
    states += [f"facing {foe.facing.name.lower()}"] * bool(foe.breed.blocks)
    health = f"{foe.hit_points} of {foe.max_hit_points} Hp"
    return f"{', '.join([introduction(foe), health, *states])}. {foe.breed.note}"


def trap_note(name: str) -> str:
    return "Its spikes do 2."


def handling(game: Delve, item: Item) -> Handling:
    aimed = item.kind in (Kind.POTION, Kind.SCROLL) and SUPPLIES[item.name].aimed
    is_thrown = aimed and item.kind is Kind.POTION
    return Handling(
        verb="throw" if is_thrown else _VERBS.get(item.kind, "") * (item is not game.hero.weapon),
        aimed=aimed,
        throwable=is_thrown,
        missile=not item.identified,  # It was stolen, and not put down.
        wanted=not item.identified or (not is_offer(item) and has_room_for(game, item)),
    )


def question(game: Delve, item: Item) -> Question:
    return Question("")


def discoveries(game: Delve) -> dict[str, list[str]]:
    boons = [f"{name}: {BOONS[name].note}" for name in game.hero.boons]
    return {
        f"The {game.options.hero}": [game.calling.note],
        "Boons": boons or ["None yet; shrines give them."],
    }


def hindrance(game: Delve, exploring: bool) -> str:
    return "Not while you stand on a mark; go step by step." if _is_marked(game) else ""


def tone(game: Delve) -> Tone:
    return REGIONS[region_of(game.depth)].tone


def own_move(game: Delve) -> str:
    return "" if game.hero.blows_to_go else game.calling.move
