"""From the words of one line to a room that can be played, with a warning for each repair."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from sixrooms.rogue.level.build import ground_of
from sixrooms.rogue.level.free_floor import FreeFloor
from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.level.ground import FLOOR, GROUND, PAINTS, SIDE_WALL, WALL
from sixrooms.rogue.level.kinds import Kind, Names
from sixrooms.rogue.level.room import COURSE_COLS, COURSE_ROWS, MIN_SIDE, Door, Patch, Room, Thing
from sixrooms.rogue.roomfile import letters
from sixrooms.rogue.roomfile.tokens import (
    PLACED_WORDS,
    ROOM_WORDS,
    THING_LETTERS,
    Placement,
    Quality,
    Size,
    Token,
    lock_name,
    plain_text,
)
from sixrooms.rogue.roomfile.warnings import LevelWarning

_NAMELESS_LOCK = "iron"
_LOCK_PARTS = (Kind.KEY, Kind.LEVER, Kind.PLATE)
_GEAR_KINDS = (Kind.WEAPON, Kind.ARMOR, Kind.FOOD, Kind.POTION, Kind.SCROLL)
_BONUS = re.compile(r"([-+]\d{1,2})[- _]?(.*)", re.ASCII)
_MOST_ADVICE = 100  # Finding the nearest name is slow.


class RoomLine:
    """A line that starts with a size, with its other words sorted by meaning."""

    def __init__(self, size: Size, tokens: list[Token]) -> None:
        self.size = size
        self.tokens = tokens
        self.first, *rest = tokens
        self.doors: list[tuple[Token, Door]] = []
        self.heroes: list[tuple[Token, Placement]] = []
        self.things: list[tuple[Token, Placement]] = []
        self.patches: list[tuple[Token, Placement]] = []
        self.qualities: dict[str, str] = {}
        self.others: list[Token] = []
        for token in rest:
            match token.meaning:
                case Door() as door:
                    self.doors.append((token, door))
                case Placement(letter="h" | "H") as hero:
                    self.heroes.append((token, hero))
                case Placement() as patch if patch.letter in PAINTS or patch.letter == "gate":
                    self.patches.append((token, patch))
                case Quality(word, text):
                    self.qualities[word] = text
                case Placement() as thing:
                    self.things.append((token, thing))
                case _:
                    self.others.append(token)


class Repairer:
    def __init__(self, names: Names, m_is_monster: bool, for_the_course: bool) -> None:
        """A file that uses none of our own words is also held to the course's limits."""
        self._for_the_course = for_the_course
        self._vocabulary = letters.Vocabulary(names)
        self.warnings: list[LevelWarning] = []
        self._m_is_monster = m_is_monster
        self._slips = 0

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
        if self._for_the_course and (room.rows > COURSE_ROWS or room.cols > COURSE_COLS):
            self.warn(line.first, f"is over the format's {COURSE_ROWS}X{COURSE_COLS}; kept")
        for token in line.others:
            advice = self.advice(partial(_nearest_word, token.word))
            self.warn(token, f"{_why_unread(token)}; skipped{advice}", urgent=True)
        for token in line.tokens:
            if token.open_quote:
                text = f"has a quote at column {token.open_quote} that is never closed"
                self.warn(token, f"{text}; the text runs to the end of the line", urgent=True)
        said = line.qualities
        return room._replace(
            patches=self._patches(line, room.floor),
            name=said.get("name", ""),
            dark="dark" in said,
            live="live" in said,
        )

    def _patches(self, line: RoomLine, floor: Rect) -> tuple[Patch, ...]:
        patches: dict[Patch, None] = {}
        for token, written in sorted(line.patches, key=lambda pair: pair[1].letter == "gate"):
            word, cell, name, text, corner = written
            (top, bottom), (left, right) = map(sorted, zip(cell, corner or cell, strict=True))
            area = Rect(
                max(top, 1), max(left, 1), min(bottom, floor.bottom), min(right, floor.right)
            )
            if area.top > area.bottom or area.left > area.right:
                self.warn(token, "is not on the room's floor; skipped", urgent=True)
                continue
            if area != (top, left, bottom, right):
                self.warn(token, f"goes past the room's floor; cut to {written_area(area)}")
            if word != "gate" and (name or text):
                self.warn(token, "is ground, which takes no name; the name is skipped")
            patch = Patch(word, area, name_of_lock(written) * (word == "gate"))
            patches.pop(patch, None)  # Painting the same twice counts where it was done last.
            patches[patch] = None
        return tuple(patches)

    def _find_hero(self, lines: list[RoomLine], rooms: list[Room]) -> tuple[int, Cell]:
        heroes = [(number, *hero) for number, line in enumerate(lines) for hero in line.heroes]
        if not heroes:
            start = Cell(rooms[0].rows // 2, rooms[0].cols // 2)
            rooms[0], start = self._footing(lines[0].first, rooms[0], start)
            self.warn(lines[0].first, f"starts a level with no hero; added h{_written(start)}")
            return 0, start
        (home, token, hero), *extras = heroes
        for _, extra, _ in extras:
            advice = "a level is six lines, and a 'level:' line starts another"
            self.warn(extra, f"is another hero; the one on line {token.line} counts ({advice})")
        if home > 0 and self._for_the_course:
            self.warn(token, f"puts the hero in room {home + 1}, not room 1; kept")
        if hero.name or hero.text:
            self.warn(token, "names the hero, who takes no name; the name is skipped", urgent=True)
        rooms[home], start = self._footing(token, rooms[home], hero.cell)
        if start != hero.cell:
            self.warn(token, f"{_faults(rooms[home])(hero.cell)}; moved to {_written(start)}")
        return home, start

    def _footing(self, token: Token, room: Room, wanted: Cell) -> tuple[Room, Cell]:
        if cell := _free_floor(room).nearest(wanted):
            return room, cell
        cell = room.floor.nearest_to(wanted)
        self.warn(token, f"has nowhere for the hero to stand; added floor{_written(cell)}")
        patches = [patch for patch in room.patches if not (patch.lock and patch.area.holds(cell))]
        patches.append(Patch(FLOOR.name, cell.around(0)))
        return room._replace(
            patches=tuple(sorted(patches, key=lambda patch: bool(patch.lock)))
        ), cell

    def _doors(self, line: RoomLine, room: Room) -> tuple[Door, ...]:
        doors: dict[tuple[Direction, int], Door] = {}
        for token, wanted in line.doors:
            corner = room.wall_length(wanted.side) - 1
            door = wanted._replace(offset=min(max(wanted.offset, 1), corner - 1))
            place = door.side, door.offset
            if door != wanted:
                fault = "is on a corner" if wanted.offset in (0, corner) else "is past its wall"
                done = "joined with the door at" if place in doors else "moved to"
                self.warn(token, f"{fault}; {done} d{door.side}{door.offset}")
            elif place in doors:
                self.warn(token, "is on the same cell as another door; the two are one")
            if place not in doors or door.lock or door.secret:
                doors[place] = door
        return tuple(doors.values())

    def _things(self, line: RoomLine, room: Room) -> tuple[Thing, ...]:
        free = _free_floor(room)
        if room.hero:
            free.take(room.hero)
        placed, displaced = [], []
        lone: dict[Cell, Kind] = {}
        for token, placement in line.things:
            thing = self._thing(token, placement)
            # Only a boulder and a plate can share a cell.
            if free.is_free(thing.cell) or {lone.get(thing.cell), thing.kind} == {
                Kind.BOULDER,
                Kind.PLATE,
            }:
                if not lone.pop(thing.cell, None):
                    lone[thing.cell] = thing.kind
                free.take(thing.cell)
                placed.append(thing)
            else:
                displaced.append((token, thing))
        faults = _faults(room) if displaced else None
        for token, thing in displaced:
            fault = faults and faults(thing.cell)
            if cell := free.nearest(thing.cell):
                free.take(cell)
                placed.append(thing._replace(cell=cell))
                self.warn(token, f"{fault}; moved to {_written(cell)}")
            else:
                self.warn(token, f"{fault}, and no floor is free; left out", urgent=True)
        return tuple(placed)

    def _thing(self, token: Token, placement: Placement) -> Thing:
        letter, cell, name, text, corner = placement
        kind = letters.kind_of(letter, self._m_is_monster)
        if corner:
            self.warn(token, "takes one cell, not a rectangle; placed at the first")
        if kind in _LOCK_PARTS:
            title = text if name and kind is Kind.KEY else ""
            return Thing(kind, cell, name_of_lock(placement), title)
        if kind in (Kind.SIGN, Kind.AMULET):
            return Thing(kind, cell, None, text or plain_text(name or ""))
        if name is None:
            return Thing(kind, cell, None, text)
        # A name settles whether an m is magic or a monster.
        if thing := self._named((Kind.SCROLL, Kind.MONSTER) if letter == "m" else (kind,), name):
            return thing._replace(cell=cell, text=text)
        advice = self.advice(partial(self._vocabulary.advice, kind, name))
        self.warn(token, f"has an unknown name, and is placed without one{advice}", urgent=True)
        return Thing(kind, cell, None, text)

    def _named(self, kinds: Iterable[Kind], written: str) -> Thing | None:
        enchanted = _BONUS.fullmatch(written)
        for kind in kinds:
            bonus = enchanted if kind in (Kind.WEAPON, Kind.ARMOR) else None
            if found := self._vocabulary.look_up(kind, bonus[2] if bonus else written):
                return Thing(found[0], Cell(0, 0), found[1], bonus=int(bonus[1]) if bonus else None)
        return None

    def gear(self, token: Token, written: str) -> Thing | None:
        thing = self._named(_GEAR_KINDS, "ration" if written.lower() == "food" else written)
        if not thing and written.lower() not in ("none", "nothing"):
            advice = self.advice(partial(self._vocabulary.advice_among, _GEAR_KINDS, written))
            self.warn(
                token,
                f"names unknown gear, '{written[:30]}', which is skipped{advice}",
                urgent=True,
            )
        return thing

    def advice(self, find: Callable[[], str]) -> str:
        self._slips += 1
        found = find() if self._slips <= _MOST_ADVICE else ""
        return found and f"; {found}"


def name_of_lock(placement: Placement) -> str:
    return lock_name(placement.name or placement.text) or _NAMELESS_LOCK


def _free_floor(room: Room) -> FreeFloor:
    free = FreeFloor(room.floor)
    if room.patches:
        rows = ground_of(room)
        for cell in room.floor.cells():
            if not GROUND[rows[cell.row][cell.col]].underfoot:
                free.take(cell)
    return free


def _nearest_word(word: str) -> str:
    """Real files are full of stray letters, so only what is shaped like our words is advised."""
    if not (shape := re.match(r"([a-zA-Z]{3,})(\s*\d+,\s*\d|:|$)", word)):
        return ""
    if shape[1].lower() in PLACED_WORDS:
        return f"it takes a row and a column, as in {shape[1].lower()}3,4"
    return letters.suggestion(
        shape[1], PLACED_WORDS if "," in shape[2] else ROOM_WORDS, 0.65 if "," in shape[2] else 0.75
    )


def _why_unread(token: Token) -> str:
    if token.meaning:
        return "is a second size on one line"
    letter, rest = token.word[0], token.word[1:]
    if letter in "dD" and not rest[1:2].isalpha():
        return "is no door, which is d, one of n e s w, and a place, as in de4"
    if letter in THING_LETTERS and not rest[:1].isalpha():
        return f"is no thing, which has a row, a comma and a column, as in {letter}3,4"
    return "is no door or thing"


def _faults(room: Room) -> Callable[[Cell], str]:
    """Why a thing cannot stand on a cell."""
    rows = ground_of(room)

    def fault(cell: Cell) -> str:
        if not Rect(0, 0, room.rows - 1, room.cols - 1).holds(cell):
            return "is outside the room"
        ground = GROUND[rows[cell.row][cell.col]]
        if ground in (WALL, SIDE_WALL):
            return "is in a wall"
        return "is on a taken cell" if ground.underfoot else f"has no footing on the {ground.name}"

    return fault


def written_area(area: Rect) -> str:
    first, last = Cell(area.top, area.left), Cell(area.bottom, area.right)
    return _written(first) + f"-{_written(last)}" * (first != last)


def _written(cell: Cell) -> str:
    return f"{cell.row},{cell.col}"
