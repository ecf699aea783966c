"""From rooms back to text."""

import re

from sixrooms.rogue.level.room import Door, Patch, Room, Thing
from sixrooms.rogue.roomfile.headers import header_of
from sixrooms.rogue.roomfile.letters import LETTERS, written_name
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.roomfile.room_line import written_area
from sixrooms.rogue.roomfile.texts import quoted
from sixrooms.rogue.roomfile.tokens import comment_of, tokenize

_ODD_SPACE = r"[^\S\t]|\ufeff"  # Printing would turn these into escapes.


def room_line(room: Room) -> str:
    words = [
        f"{room.rows}X{room.cols}",
        room.name and f"name:{quoted(room.name)}",
        "dark" * room.dark,
        "live" * room.live,
    ]
    words += [*map(door_word, room.doors), f"h{room.hero.row},{room.hero.col}" if room.hero else ""]
    return " ".join(
        filter(None, [*words, *map(patch_word, room.patches), *map(thing_word, room.things)])
    )


def repaired_lines(file: RoomFile) -> list[str]:
    """The file as it is played. Comments stay, and what was skipped becomes a comment."""
    partly_read = {warning.token for warning in file.warnings if warning.partial}
    written = [re.sub(_ODD_SPACE, " ", line) for line in file.lines]
    lines = [*map(_other_line, written)]
    rooms = (room for level in file.levels for room in level.rooms)
    for source, room in zip(file.room_lines, rooms, strict=True):
        index = source.first.line - 1
        skipped = " ".join(token.word for token in source.others)
        was = " ".join(token.word for token in source.tokens if token in partly_read)
        notes = skipped and f"# skipped: {skipped}", was and f"# was: {was}"
        line = "  ".join(filter(None, [room_line(room), *notes, comment_of(written[index])]))
        lines[index] = re.sub(_ODD_SPACE, " ", line)
    return lines if lines[-1] else lines[:-1]


def _other_line(line: str) -> str:
    if header := header_of(line, 0):
        if not header.token.slips:
            return line
        return f"{header.word}: {quoted(header.text)}  # was: {line}"
    return f"# {line}" if tokenize(line, 0) else line


def door_word(door: Door) -> str:
    lock = "secret" if door.secret else door.lock
    return f"d{door.side}{door.offset}{lock and ':'}{lock}"


def patch_word(patch: Patch) -> str:
    return f"{patch.ground}{written_area(patch.area)}{patch.lock and ':'}{patch.lock}"


def thing_word(thing: Thing) -> str:
    parts = [f"{LETTERS[thing.kind]}{thing.cell.row},{thing.cell.col}"]
    if thing.name:
        parts.append(
            ("" if thing.bonus is None else f"{thing.bonus:+}-")
            + written_name(thing.kind, thing.name)
        )
    return ":".join(parts + [quoted(thing.text)] * bool(thing.text))
