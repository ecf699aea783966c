"""How each thing in a room is written."""

from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door, Room
from sixrooms.rogue.roomfile.letters import ANY_MAGIC, LETTERS, LOCK_PARTS, written_name
from sixrooms.rogue.roomfile.room_line import NAMELESS_LOCK, written_area, written_cell
from sixrooms.rogue.roomfile.texts import quoted


def room_line(room: Room, names_scrolls: bool = False) -> str:
    """A bare `m` may be taken for a monster, unless it `names_scrolls`."""
    hero = [f"h{written_cell(room.hero)}"] if room.hero else []
    things = (thing_word(thing, names_scrolls) for thing in room.things)
    words = [*map(door_word, room.doors), *hero, *map(patch_word, room.patches), *things]
    return " ".join([f"{room.rows}X{room.cols}", *quality_words(room), *words])


def quality_words(room: Room) -> list[str]:
    flags = {"dark": room.dark, "live": room.live, "sealed": room.sealed}
    return [f"name:{quoted(room.name)}"] * bool(room.name) + [it for it in flags if flags[it]]


def door_word(door: Door) -> str:
    return f"d{door.side}{door.offset}{lock_of(door)}"


def lock_of(door: Door) -> str:
    return ":secret" if door.secret else door.lock and f":{door.lock}"


def patch_word(patch: Patch) -> str:
    return f"{patch.ground}{written_area(patch.area)}{patch.lock and ':'}{patch.lock}"


def thing_word(thing: Thing, names_scrolls: bool = False) -> str:
    return LETTERS[thing.kind] + written_cell(thing.cell) + _details(thing, names_scrolls)


def placeless_word(thing: Thing) -> str:
    """For a legend, or for an item that is given or dropped."""
    is_plain = thing.kind in LOCK_PARTS and thing.name == NAMELESS_LOCK and not thing.text
    return LETTERS[thing.kind] + ("" if is_plain else _details(thing, names_scrolls=True))


def _details(thing: Thing, names_scrolls: bool) -> str:
    parts = []
    if thing.name:
        bonus = "" if thing.bonus is None else f"{thing.bonus:+}-"
        parts.append(bonus + written_name(thing.kind, thing.name))
    elif thing.kind in ANY_MAGIC.values() and (names_scrolls or thing.kind is not Kind.SCROLL):
        parts.append(thing.kind)
    return "".join(f":{part}" for part in parts + [quoted(thing.text)] * bool(thing.text))
