"""From the words of one line to a room that can be played, with a warning for each repair."""

from sixrooms.rogue.level.free_floor import FreeFloor
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.kinds import Kind, Names
from sixrooms.rogue.level.room import COURSE_COLS, COURSE_ROWS, MIN_SIDE, Door, Room, Thing
from sixrooms.rogue.roomfile import letters
from sixrooms.rogue.roomfile.tokens import THING_LETTERS, Placement, Size, Token
from sixrooms.rogue.roomfile.warnings import LevelWarning

_MOST_ADVICE = 100  # Finding the nearest name is slow.


class RoomLine:
    """A line that starts with a size, with its other words sorted by meaning."""

    def __init__(self, size: Size, tokens: list[Token]) -> None:
        self.size = size
        self.first, *rest = tokens
        self.doors: list[tuple[Token, Door]] = []
        self.heroes: list[tuple[Token, Placement]] = []
        self.things: list[tuple[Token, Placement]] = []
        self.others: list[Token] = []
        for token in rest:
            match token.meaning:
                case Door() as door:
                    self.doors.append((token, door))
                case Placement(letter="h" | "H") as hero:
                    self.heroes.append((token, hero))
                case Placement() as thing:
                    self.things.append((token, thing))
                case _:
                    self.others.append(token)


class Repairer:
    def __init__(self, names: Names, m_is_monster: bool) -> None:
        self._vocabulary = letters.Vocabulary(names)
        self.warnings: list[LevelWarning] = []
        self._m_is_monster = m_is_monster
        self._unknown_names = 0

    def warn(self, token: Token, text: str, urgent: bool = False) -> None:
        self.warnings.append(LevelWarning(token, text, urgent))

    def level(self, lines: list[RoomLine]) -> list[Room]:
        """The rooms of one level, with exactly one hero among them."""
        rooms = [self._empty_room(line) for line in lines]
        home, start = self._find_hero(lines, rooms)
        rooms[home] = rooms[home]._replace(hero=start)
        return [
            room._replace(doors=self._doors(line, room), things=self._things(line, room))
            for line, room in zip(lines, rooms, strict=True)
        ]

    def _empty_room(self, line: RoomLine) -> Room:
        room = Room(max(line.size.rows, MIN_SIDE), max(line.size.cols, MIN_SIDE))
        if min(line.size) < MIN_SIDE:
            self.warn(line.first, f"leaves no floor; grown to {room.rows}X{room.cols}")
        if room.rows > COURSE_ROWS or room.cols > COURSE_COLS:
            self.warn(line.first, f"is over the format's {COURSE_ROWS}X{COURSE_COLS}; kept")
        for token in line.others:
            self.warn(token, f"{_why_unread(token)}; skipped", urgent=True)
        return room

    def _find_hero(self, lines: list[RoomLine], rooms: list[Room]) -> tuple[int, Cell]:
        heroes = [(number, *hero) for number, line in enumerate(lines) for hero in line.heroes]
        if not heroes:
            start = Cell(rooms[0].rows // 2, rooms[0].cols // 2)
            self.warn(lines[0].first, f"starts a level with no hero; added h{_written(start)}")
            return 0, start
        (home, token, hero), *extras = heroes
        for _, extra, _ in extras:
            self.warn(extra, f"is another hero; the one on line {token.line} counts")
        if home > 0:
            self.warn(token, f"puts the hero in room {home + 1}, not room 1; kept")
        if hero.name:
            self.warn(token, "names the hero, who takes no name; the name is skipped", urgent=True)
        floor = rooms[home].floor
        start = floor.nearest_to(hero.cell)
        if start != hero.cell:
            self.warn(token, f"{_fault(hero.cell, floor)}; moved to {_written(start)}")
        return home, start

    def _doors(self, line: RoomLine, room: Room) -> tuple[Door, ...]:
        doors: dict[Door, None] = {}
        for token, wanted in line.doors:
            corner = room.wall_length(wanted.side) - 1
            door = Door(wanted.side, min(max(wanted.offset, 1), corner - 1))
            if door != wanted:
                fault = "is on a corner" if wanted.offset in (0, corner) else "is past its wall"
                done = "joined with the door at" if door in doors else "moved to"
                self.warn(token, f"{fault}; {done} d{door.side}{door.offset}")
            elif door in doors:
                self.warn(token, "is on the same cell as another door; the two are one")
            doors[door] = None
        return tuple(doors)

    def _things(self, line: RoomLine, room: Room) -> tuple[Thing, ...]:
        free = FreeFloor(room.floor)
        if room.hero:
            free.take(room.hero)
        placed, displaced = [], []
        for token, placement in line.things:
            thing = self._thing(token, placement)
            if free.is_free(thing.cell):
                free.take(thing.cell)
                placed.append(thing)
            else:
                displaced.append((token, thing))
        for token, thing in displaced:
            fault = _fault(thing.cell, room.floor)
            if cell := free.nearest(thing.cell):
                free.take(cell)
                placed.append(Thing(thing.kind, cell, thing.name))
                self.warn(token, f"{fault}; moved to {_written(cell)}")
            else:
                self.warn(token, f"{fault}, and no floor is free; left out", urgent=True)
        return tuple(placed)

    def _thing(self, token: Token, placement: Placement) -> Thing:
        kind = letters.kind_of(placement.letter, self._m_is_monster)
        if placement.name is None:
            return Thing(kind, placement.cell)
        # A name settles whether an m is magic or a monster.
        for meant in (Kind.SCROLL, Kind.MONSTER) if placement.letter == "m" else (kind,):
            if named := self._vocabulary.look_up(meant, placement.name):
                return Thing(named[0], placement.cell, named[1])
        self._unknown_names += 1
        advice = (
            f"; {self._vocabulary.advice(kind, placement.name)}"
            if self._unknown_names <= _MOST_ADVICE
            else ""
        )
        self.warn(token, f"has an unknown name, and is placed without one{advice}", urgent=True)
        return Thing(kind, placement.cell)


def _why_unread(token: Token) -> str:
    if token.meaning:
        return "is a second size on one line"
    letter, rest = token.word[0], token.word[1:]
    if letter in "dD" and not rest[1:2].isalpha():
        return "is no door, which is d, one of n e s w, and a place, as in de4"
    if letter in THING_LETTERS and not rest[:1].isalpha():
        return f"is no thing, which has a row, a comma and a column, as in {letter}3,4"
    return "is no door or thing"


def _fault(cell: Cell, floor: Rect) -> str:
    if floor.holds(cell):
        return "is on a taken cell"
    walls = Rect(0, 0, floor.bottom + 1, floor.right + 1)
    return "is in a wall" if walls.holds(cell) else "is outside the room"


def _written(cell: Cell) -> str:
    return f"{cell.row},{cell.col}"
