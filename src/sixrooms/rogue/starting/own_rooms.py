"""`--rooms FILE`: a player's own rooms, mixed into the Delve."""

from collections.abc import Iterator

from sixrooms.files import read_text
from sixrooms.rogue.delve.levels.fitting import unfitness
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door, Room
from sixrooms.rogue.roomfile.headers import header_of
from sixrooms.rogue.roomfile.letters import kind_of
from sixrooms.rogue.roomfile.reader import RoomFile, read_rooms
from sixrooms.rogue.roomfile.room_line import RoomLine, name_of_lock
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.warnings import BadLine, LevelWarning
from sixrooms.rogue.roomfile.writer import room_line
from sixrooms.rogue.rulebooks import DELVE, rules_named

_ENDS = (Kind.STAIRS, Kind.AMULET)
_HARMLESS_RULES = {DELVE, "hallways", "combat", "m-is-monster", "close-up"}  # The Delve does so.


def load_own_rooms(path: str, m_is_monster: bool = False, dash_is_stdin: bool = False) -> RoomFile:
    """Each room is a level of its own here, and what the Delve drops from it is warned of."""
    rules = rules_named(DELVE)
    file = read_rooms(read_text(path, dash_is_stdin), path, rules.names, m_is_monster, apart=True)
    dropped = [*_dropped_headers(file)]
    for source, plan in zip(file.room_lines, file.levels, strict=True):
        if why := unfitness(_as_dealt(plan.rooms[0])):
            raise BadLine(file.name, file.lines[source.first.line - 1], source.first, why)
        dropped += _dropped_words(source)
    warnings = file.warnings + [LevelWarning(*each, urgent=True) for each in dropped]
    warnings.sort(key=lambda each: (each.token.line, each.token.column))
    return file._replace(warnings=warnings)


def lines_to_deal(own_rooms: RoomFile | None) -> tuple[str, ...]:
    plans = own_rooms.levels if own_rooms else ()
    return tuple(room_line(_as_dealt(plan.rooms[0])) for plan in plans)


def _as_dealt(room: Room) -> Room:
    return room._replace(
        things=tuple(thing for thing in room.things if thing.kind not in _ENDS),
        doors=tuple(Door(door.side, door.offset) for door in room.doors),
    )


def _dropped_headers(file: RoomFile) -> Iterator[tuple[Token, str]]:
    for number, line in enumerate(file.lines, 1):
        header = header_of(line, number)
        is_kept = header and header.word == "rules" and _HARMLESS_RULES.issuperset(file.rules)
        if header and header.text and not is_kept:
            yield header.token, "is skipped: the Delve takes only this file's rooms"


def _dropped_words(line: RoomLine) -> Iterator[tuple[Token, str]]:
    for token, door in line.doors:
        if door.lock or door.secret:
            yield token, "is a plain door in the Delve, which makes the doors; a gate can lock"
    gates = {name_of_lock(patch) for _, patch in line.patches if patch.letter == "gate"}
    for token, thing in line.things:
        kind = kind_of(thing.letter, m_is_monster=False)
        if kind in _ENDS:
            yield token, "is skipped: the Delve places its own stairs and Amulet"
        elif kind in (Kind.KEY, Kind.LEVER, Kind.PLATE) and name_of_lock(thing) not in gates:
            yield token, "opens no gate of its room, and the Delve deals each room apart; kept"
