"""`--rooms FILE`: a player's own rooms, mixed into the Delve."""

from collections.abc import Iterator
from itertools import chain

from sixrooms.files import read_text
from sixrooms.rogue.delve.levels.dealing import Role, role_of
from sixrooms.rogue.delve.levels.fitting import unfitness
from sixrooms.rogue.delve.levels.joining import ENDS
from sixrooms.rogue.delve.monsters.bestiary import breeds_of
from sixrooms.rogue.level.room import Pool, Room
from sixrooms.rogue.roomfile.faults.warnings import BadLine, LevelWarning
from sixrooms.rogue.roomfile.headers import Header
from sixrooms.rogue.roomfile.letters import LOCK_PARTS, kind_of
from sixrooms.rogue.roomfile.reader import RoomFile, read_rooms
from sixrooms.rogue.roomfile.room_line import RoomLine, name_of_lock
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.rulebooks.by_name import DELVE, rules_named
from sixrooms.rogue.rulebooks.delve import delve_monsters

# The Delve does so.
_HARMLESS_RULES = {DELVE, "pool", "hallways", "combat", "m-is-monster", "close-up"}


def load_own_rooms(path: str, m_is_monster: bool = False, dash_is_stdin: bool = False) -> RoomFile:
    lexicon = rules_named(DELVE).lexicon
    text = read_text(path, dash_is_stdin)
    return as_a_pool(read_rooms(text, path, lexicon, m_is_monster, apart=True))


def as_a_pool(file: RoomFile) -> RoomFile:
    """Each room is a level of its own here, and what the Delve drops from it is warned of."""
    dropped = [*_dropped_headers(file)]
    for source, room in zip(file.room_lines, pool_of(file).rooms, strict=True):
        if why := unfitness(room):
            raise BadLine(file.name, file.lines[source.first.line - 1], source.first, why)
        dropped += _dropped_words(source, room)
    # One warning is enough for a lever with no gate.
    warnings = [it for it in file.warnings if not it.text.startswith("opens nothing")]
    warnings += [LevelWarning(*each, urgent=True) for each in dropped]
    warnings.sort(key=lambda each: (each.token.line, each.token.column))
    return file._replace(warnings=warnings)


def pool_of(file: RoomFile | None) -> Pool:
    if not file:
        return Pool()
    breeds = breeds_of((*chain(*delve_monsters()), *file.story.monsters))

    def as_dealt(room: Room, source: RoomLine) -> Room:
        may_end = role_of(room, breeds) is Role.BOSS
        return room._replace(
            things=tuple(thing for thing in room.things if may_end or thing.kind not in ENDS),
            doors=tuple(door._replace(secret=False, lock="") for door in room.doors),
            line=source.first.line,
        )

    rooms = map(as_dealt, (plan.rooms[0] for plan in file.levels), file.room_lines)
    return Pool(tuple(rooms), file.story.monsters, file.story.bands)


def room_name(room: Room) -> str:
    return f"line {room.line}{room.name and ', '}{room.name}"


def _dropped_headers(file: RoomFile) -> Iterator[tuple[Token, str]]:
    for header in file.outline.parts:
        is_harmless = _HARMLESS_RULES.issuperset(file.rules)
        if (
            isinstance(header, Header)
            and header.text
            and header.word != "band"
            and not (header.word == "rules" and is_harmless)
        ):
            yield header.token, "is skipped: the Delve takes only this file's rooms"


def _dropped_words(line: RoomLine, dealt: Room) -> Iterator[tuple[Token, str]]:
    for token, door in line.doors:
        if door.lock or door.secret:
            yield token, "is a plain door in the Delve, which makes the doors; a gate can lock"
    heeded = {patch.lock for patch in dealt.patches} | {it.subject for it in line.mentions}
    has_an_end = any(thing.kind in ENDS for thing in dealt.things)
    for token, thing in line.things:
        kind = kind_of(thing.letter, m_is_monster=False)
        if kind in ENDS and not has_an_end:
            yield token, "is skipped: the Delve places its own stairs and Amulet, but for a boss's"
        elif kind in LOCK_PARTS and heeded.isdisjoint((name_of_lock(thing), thing.text or None)):
            yield token, "opens no gate of its room, and the Delve deals each room apart; kept"
