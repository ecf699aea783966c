"""What each scroll does. An effect returns whether it gave away what the scroll was."""

from collections.abc import Callable

from sixrooms.rogue.content.kinds import DOOR, GLYPHS, UNSEEN, Kind
from sixrooms.rogue.engine import arrival, body, combat, monsters, moods, pack, places
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_kind
from sixrooms.rogue.engine.things import Item, Mood

_GEAR = (Kind.WEAPON, Kind.ARMOR, Kind.RING, Kind.WAND)


def read(game: Game, stack: Item, target: Item | str | None) -> bool:
    """Whether it took a turn. A scroll that needs a choice is kept until one is made."""
    if stack.name in ("identify", "genocide") and target is None:
        game.learn(stack)
        has_choice = stack.name == "genocide" or unidentified(game)
        game.tell(What.MUST_CHOOSE if has_choice else What.NOTHING_TO_IDENTIFY, item=stack)
        return False
    scroll = pack.take_one(game.hero, stack)
    if scroll.name == "identify" and isinstance(target, Item):
        _identify(game, target)
    elif scroll.name == "genocide" and isinstance(target, str):
        _wipe_out(game, target)
    elif _EFFECTS[scroll.name](game):
        game.learn(scroll)
    return True


def unidentified(game: Game) -> list[Item]:
    return [
        item
        for item in game.hero.belongings
        if not game.knows(item) or (item.kind in _GEAR and not item.identified)
    ]


def light_room(game: Game) -> bool:
    stage, room = game.stage, game.stage.room_at(game.hero.cell)
    if room is not None:
        stage.chambers[room] = stage.chambers[room]._replace(dark=False)
    game.tell(What.LIT_HALLWAY if room is None else What.LIT_ROOM)
    return True


def _identify(game: Game, item: Item) -> None:
    item.identified = True
    if not game.knows(item):
        game.known.append((item.kind, item.name))
    game.tell(What.IDENTIFIED, item=item)


def _wipe_out(game: Game, kind: str) -> None:
    game.extinct.append(kind)
    for monster in [each for each in game.stage.monsters.values() if each.kind == kind]:
        combat.remove(game, monster)
    game.tell(What.WIPED_OUT, name=kind)


def _enchant(game: Game, item: Item | None) -> bool:
    if item is None:
        game.tell(What.NOTHING_HAPPENED)
        return False
    item.cursed = False
    if item.kind is Kind.WEAPON and game.chance.one_in(2):
        item.damage_bonus += 1
    else:
        item.bonus += 1
    game.tell(What.ENCHANTED, item=item)
    return True


def _charge_hands(game: Game) -> bool:
    game.hero.confusing_touch = True
    game.tell(What.HANDS_GLOW)
    return True


def _remove_curse(game: Game) -> bool:
    for item in game.hero.equipment:
        item.cursed = False
    game.tell(What.UNCURSED)
    return True


def _teleport(game: Game) -> bool:
    if not (moved := arrival.teleport_hero(game)):
        game.tell(What.NOTHING_HAPPENED)
    return moved


def _map_level(game: Game) -> bool:
    stage = game.stage
    while stage.secret_doors:
        cell = stage.secret_doors.pop()
        stage.set_tile(cell, DOOR)
        stage.sense(cell, DOOR)
    stage.remembered = [
        "".join(tile if seen == UNSEEN else seen for tile, seen in zip(*rows, strict=True))
        for rows in zip(stage.tiles, stage.remembered, strict=True)
    ]
    game.tell(What.MAPPED)
    return True


def _sleep(game: Game) -> bool:
    game.tell(What.SLEPT)
    body.incapacitate(game, 4 + game.chance.below(5))
    return True


def _create_monster(game: Game) -> bool:
    cells = [cell for cell in game.hero.cell.neighbours() if places.admits_monster(game, cell)]
    monster = monsters.summon(game, game.chance.pick(cells)) if cells else None
    if monster is None:
        game.tell(What.NOTHING_HAPPENED)
        return False
    game.tell(What.SUMMONED, seen_kind(game, monster))
    return True


def _detect_gold(game: Game) -> bool:
    cells = game.stage.cells_holding(pack.is_gold)
    for cell in cells:
        game.stage.sense(cell, GLYPHS[Kind.GOLD])
    game.tell(What.SENSED_GOLD, amount=len(cells))
    return True


def _hold_monsters(game: Game) -> bool:
    held = [each for each in game.stage.monsters_in(game.hero.cell.around(2)) if not each.disguise]
    for monster in held:
        monster.mood, monster.grip = Mood.HELD, 0
        game.tell(What.MONSTER_HELD, seen_kind(game, monster))
    if not held:
        game.tell(What.NOTHING_HAPPENED)
    return bool(held)


def _aggravate(game: Game) -> bool:
    moods.aggravate(game)
    return True


def _only_tells(what: What) -> Callable[[Game], bool]:
    def effect(game: Game) -> bool:
        game.tell(what)
        return True

    return effect


_EFFECTS: dict[str, Callable[[Game], bool]] = {
    "light": light_room,
    "enchant weapon": lambda game: _enchant(game, game.hero.weapon),
    "enchant armor": lambda game: _enchant(game, game.hero.armor),
    "monster confusion": _charge_hands,
    "remove curse": _remove_curse,
    "teleportation": _teleport,
    "magic mapping": _map_level,
    "sleep": _sleep,
    "create monster": _create_monster,
    "scare monster": _only_tells(What.WASTED_SCARE),
    "gold detection": _detect_gold,
    "hold monster": _hold_monsters,
    "aggravate monsters": _aggravate,
    "blank paper": _only_tells(What.BLANK),
}
