"""The scrolls."""

from collections.abc import Callable

from sixrooms.grammar import counted
from sixrooms.rogue.classic.catalogue import SCROLLS, Answer, Effect, ScrollType
from sixrooms.rogue.classic.content.telling import fizzles, shows
from sixrooms.rogue.classic.hero import body, moving, pack, senses
from sixrooms.rogue.classic.levels import places
from sixrooms.rogue.classic.monsters import moods, moves
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.engine.events import Question
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.faces import ITEM_FACES, UNSEEN, cells_showing
from sixrooms.rogue.level.ground import DOOR
from sixrooms.rogue.level.kinds import Kind

_GEAR = (Kind.WEAPON, Kind.ARMOR, Kind.RING, Kind.WAND)


def scroll(name: str, share: int, note: str) -> Callable[[Effect], None]:
    """For those that ask no question."""
    return lambda effect: SCROLLS.update(
        {name: ScrollType(share, note, lambda game, _: effect(game))}
    )


def _what_to_identify(game: Rogue) -> Question:
    unknown = [
        item
        for item in game.hero.belongings
        if not game.knows(item) or (item.kind in _GEAR and not item.identified)
    ]
    return Question("Identify what? (Esc keeps the scroll.)", items=unknown)


def _identify(game: Rogue, item: Answer | None) -> bool:
    assert isinstance(item, Item)
    item.identified = True
    if not game.knows(item):
        game.known += ((item.kind, item.name),)
    game.tell("It is {item}.", item=item)
    return True


SCROLLS["identify"] = ScrollType(21, "tells all about one thing", _identify, _what_to_identify)
scroll("light", 10, "lights a dark room")(senses.light_room)


@scroll("enchant weapon", 10, "improves and uncurses your weapon")
def _enchant_weapon(game: Rogue) -> bool:
    return _enchant(game, game.hero.weapon)


@scroll("enchant armor", 8, "improves and uncurses your armor")
def _enchant_armor(game: Rogue) -> bool:
    return _enchant(game, game.hero.armor)


def _enchant(game: Rogue, item: Item | None) -> bool:
    if item is None:
        return fizzles(game)
    item.cursed = False
    if item.kind is Kind.WEAPON and game.chance.one_in(2):
        item.damage_bonus += 1
    else:
        item.bonus += 1
    game.tell("Your {noun} gleams.", item=item)
    return True


@scroll("monster confusion", 8, "your next hit confuses")
def _monster_confusion(game: Rogue) -> bool:
    game.hero.confusing_touch = True
    return shows(game, "Your hands glow; your next hit will confuse.")


@scroll("remove curse", 8, "uncurses what you wear and wield")
def _remove_curse(game: Rogue) -> bool:
    for item in game.hero.equipment:
        item.cursed = False
    return shows(game, "No curse now lies on what you wear or wield.")


@scroll("teleportation", 7, "takes you elsewhere on the level")
def _teleportation(game: Rogue) -> bool:
    return moving.teleport(game) or fizzles(game)


@scroll("magic mapping", 5, "maps the level")
def _magic_mapping(game: Rogue) -> bool:
    stage = game.stage
    while stage.secret_doors:
        cell = stage.secret_doors.pop()
        stage.set_ground(cell, DOOR)
        stage.sense(cell, DOOR)
    for cell in cells_showing(stage.remembered, UNSEEN):
        stage.sense(cell, stage.ground_at(cell))
    return shows(game, "A map of the level forms in your mind.")


@scroll("sleep", 5, "puts you to sleep")
def _sleep(game: Rogue) -> bool:
    body.incapacitate(game, 4 + game.chance.below(5))
    return shows(game, "The words blur, and you fall asleep.")


@scroll("create monster", 5, "calls up a monster beside you")
def _create_monster(game: Rogue) -> bool:
    cells = [cell for cell in game.hero.cell.neighbours() if places.admits_monster(game, cell)]
    monster = moves.summon(game, game.chance.pick(cells)) if cells else None
    if monster is None:
        return fizzles(game)
    game.tell("{a_monster} appears beside you!", monster)
    return True


@scroll(pack.SCARE, 4, "drop it and stand on it: none strike")
def _scare_monster(game: Rogue) -> bool:
    return shows(game, "The words shriek and fade. Next time, drop it and stand on it.")


@scroll("gold detection", 4, "shows the level's gold")
def _gold_detection(game: Rogue) -> bool:
    cells = game.stage.cells_holding(pack.is_gold)
    for cell in cells:
        game.stage.sense(cell, ITEM_FACES[Kind.GOLD])
    sensed = counted(len(cells), "pile of gold") if cells else "no gold"
    return shows(game, f"You sense {sensed} on this level.")


@scroll("hold monster", 2, "stills monsters within two cells")
def _hold_monster(game: Rogue) -> bool:
    near = game.stage.monsters_in(game.hero.cell.around(2))
    held = [each for each in near if not (each.disguise or game.stage.is_sealed_off(each.cell))]
    for monster in held:
        monster.mood, monster.grip = Mood.HELD, 0
        game.tell("{monster} stops dead.", monster)
    return bool(held) or fizzles(game)


scroll("aggravate monsters", 1, "wakes the whole level")(moods.aggravate)


@scroll("blank paper", 1, "does nothing")
def _blank_paper(game: Rogue) -> bool:
    return shows(game, "Nothing is written on it.")


def _what_to_wipe_out(game: Rogue) -> Question:
    living = sorted(
        (row.letter, kind) for kind, row in MONSTERS.items() if kind not in game.extinct
    )
    return Question("Wipe out what? (Esc keeps the scroll.)", words=living)


def _wipe_out(game: Rogue, kind: Answer | None) -> bool:
    assert isinstance(kind, str)
    stage, game.extinct = game.stage, (*game.extinct, kind)
    for monster in tuple(stage.monsters.values()):
        if monster.kind == kind and not stage.is_sealed_off(monster.cell):
            stage.remove_monster(monster)
    game.followers = tuple(each for each in game.followers if each.kind != kind)
    is_spared = any(each.kind == kind for each in stage.monsters.values())
    where = "outside the sealed rooms" if is_spared else "in the world"
    return shows(game, f"There is not one {kind} left {where}.")


SCROLLS["genocide"] = ScrollType(1, "wipes out one kind of monster", _wipe_out, _what_to_wipe_out)
