"""From a room to its picture and its legend."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from unicodedata import is_normalized

from sixrooms.rogue.level.building.shape import ground_of
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, GATE, GROUND, ROCK, SIDE_WALL, WALL
from sixrooms.rogue.level.room import Door, Room
from sixrooms.rogue.roomfile.pictures.cells import doors_at, solid_spaces
from sixrooms.rogue.roomfile.pictures.rows import LEGEND, first_row
from sixrooms.rogue.roomfile.room_line import NAMELESS_LOCK
from sixrooms.rogue.roomfile.words import lock_of, placeless_word, quality_words

_FIRST_KEYS = "12345679"
_CODE_POINTS = 0x110000


def picture_lines(room: Room, legend: Mapping[str, str]) -> list[str]:
    """`legend` has the words of each character that is in force above the room."""
    lines = _drawn(room, legend, has_spaces=True)
    is_plain = first_row(lines, 1) == 2 and not any(map(LEGEND.match, lines[1 : room.rows + 1]))
    return lines if is_plain else _drawn(room, legend, has_spaces=False)


def _drawn(room: Room, legend: Mapping[str, str], has_spaces: bool) -> list[str]:
    ground, chars = ground_of(room), {words: char for char, words in [*legend.items()][::-1]}
    words = _words_by_cell(room, ground, has_spaces)
    keys, own = (key for key in spare_keys() if key not in legend), dict[str, str]()

    def char_at(cell: Cell) -> str:
        glyph, written = GROUND[ground[cell.row][cell.col]].glyph, words[cell]
        if not written or (written == WALL.name == legend.get(glyph)):
            return glyph
        if written not in chars:
            own[written] = chars[written] = next(keys)
        return chars[written]

    if any(ROCK.code in row for row in ground):  # Beside rock, a plain gate could be a door.
        chars.pop(GATE.name, None)
    rows = (
        "".join(char_at(Cell(row, col)) for col in range(room.cols)) for row in range(room.rows)
    )
    return [
        " ".join(["room:", *quality_words(room)]),
        *map(str.rstrip, [*rows]),
        *(f"{char} = {written}" for written, char in own.items()),
    ]


def _words_by_cell(room: Room, ground: list[str], has_spaces: bool) -> dict[Cell, str]:
    """None for rock that a space will do for."""
    grounds = {cell: GROUND[ground[cell.row][cell.col]] for cell in room.walls.cells()}
    rock = {cell for cell, it in grounds.items() if it is ROCK}
    walls = {cell for cell, it in grounds.items() if it in (WALL, SIDE_WALL)}
    walls -= {door.cell_in(room.walls) for door in room.doors}
    words = {cell: WALL.name if it is SIDE_WALL else it.name for cell, it in grounds.items()}
    if has_spaces and _spaces_keep_its_size(ground):
        words |= dict.fromkeys(solid_spaces(rock, walls, room.walls), "")
        if any(words[cell] for cell in rock):
            words |= dict.fromkeys(rock, ROCK.name)
    for _, area, lock in room.patches:
        name = f"{GATE.name}:{lock}".removesuffix(f":{NAMELESS_LOCK}")
        words |= {cell: name for cell in (area.cells() if lock else ()) if grounds[cell] is GATE}
    for door in room.doors:
        cell = door.cell_in(room.walls)
        words[cell] = _door_words(door, doors_at(cell, rock, walls, room.walls)[0], bool(rock))
    standing = defaultdict(list, {room.hero: ["h"]} if room.hero else {})
    for thing in room.things:
        standing[thing.cell].append(placeless_word(thing))
    for cell, things in standing.items():
        words[cell] = " ".join([words[cell]] * (grounds[cell] is not FLOOR) + sorted(things))
    return words


def _door_words(door: Door, usual: Door, has_rock: bool) -> str:
    if door.side is not usual.side:
        return f"d{door.side}{lock_of(door)}"
    return GATE.name if door.lock == NAMELESS_LOCK and not has_rock else f"door{lock_of(door)}"


def _spaces_keep_its_size(ground: list[str]) -> bool:
    """An empty row would end the picture, and an empty column would be taken for margin."""
    sides = ("".join(row[col] for row in ground) for col in (0, -1))
    return all(line.strip(ROCK.code) for line in (*ground, *sides))


def spare_keys() -> Iterator[str]:
    yield from _FIRST_KEYS
    chars = map(chr, range(_CODE_POINTS))
    yield from (char for char in chars if char.isalpha() and is_normalized("NFKD", char))
