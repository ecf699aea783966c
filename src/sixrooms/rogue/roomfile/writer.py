"""From rooms back to text."""

import re

from sixrooms.rogue.level.room import Room, Thing
from sixrooms.rogue.roomfile.letters import LETTERS, written_name
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.roomfile.tokens import tokenize

_ODD_SPACE = re.compile(r"[^\S\t]|\ufeff")  # Printing would turn these into escapes.


def room_line(room: Room) -> str:
    words = [f"{room.rows}X{room.cols}"]
    words += [f"d{door.side}{door.offset}" for door in room.doors]
    if room.hero:
        words.append(f"h{room.hero.row},{room.hero.col}")
    return " ".join(words + [_word(thing) for thing in room.things])


def repaired_lines(file: RoomFile) -> list[str]:
    """The file as it is played. Comments stay, and skipped lines and words become comments."""
    written = [_ODD_SPACE.sub(" ", line) for line in file.lines]
    lines = [f"# {line}" if tokenize(line, 0) else line for line in written]
    rooms = (room for level in file.levels for room in level.rooms)
    for source, room in zip(file.room_lines, rooms, strict=True):
        index = source.first.line - 1
        _, mark, comment = written[index].partition("#")
        skipped = " ".join(token.word for token in source.others)
        parts = room_line(room), skipped and f"# skipped: {skipped}", mark + comment
        lines[index] = "  ".join(filter(None, parts))
    return lines if lines[-1] else lines[:-1]


def _word(thing: Thing) -> str:
    word = f"{LETTERS[thing.kind]}{thing.cell.row},{thing.cell.col}"
    return f"{word}:{written_name(thing.kind, thing.name)}" if thing.name else word
