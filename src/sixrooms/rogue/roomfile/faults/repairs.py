"""From the words of one line to a room that can be played, with a warning for each repair."""

from functools import partial

from sixrooms.rogue.level.building.shape import ground_of, set_in_the_wall
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GROUND, ROCK, SIDE_WALL, WALL
from sixrooms.rogue.level.room import COURSE_COLS, COURSE_ROWS, MIN_SIDE, Door, Room
from sixrooms.rogue.roomfile.faults.placing import (
    faults_in,
    patch_in,
    placed_things,
    with_ground,
    with_hero,
)
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.meanings import Meanings, nearest_word, why_unread
from sixrooms.rogue.roomfile.room_line import RoomLine, written_cell


class Repairer:
    def __init__(
        self, meanings: Meanings, warnings: Warnings, for_the_course: bool, needs_hero: bool
    ) -> None:
        """A file that uses none of our own words is also held to the course's limits."""
        self._meanings = meanings
        self._warnings, self._warn = warnings, warnings.add
        self._for_the_course, self._needs_hero = for_the_course, needs_hero

    def level(self, lines: list[RoomLine]) -> list[Room]:
        """The rooms of one level, with exactly one hero among them."""
        rooms = [self._with_doors(line, self._empty_room(line)) for line in lines]
        number, home = self._home(lines, rooms)
        rooms[number] = home
        return [
            room._replace(things=self._things(line, room))
            for line, room in zip(lines, rooms, strict=True)
        ]

    def _empty_room(self, line: RoomLine) -> Room:
        room = Room(max(line.size.rows, MIN_SIDE), max(line.size.cols, MIN_SIDE))
        if min(line.size) < MIN_SIDE:
            self._warn(line.first, f"leaves no floor; grown to {room.rows}X{room.cols}")
        if self._for_the_course and (room.rows > COURSE_ROWS or room.cols > COURSE_COLS):
            text = f"is over the format's {COURSE_ROWS}X{COURSE_COLS}; kept"
            self._warnings.add_formality(line.first, text)
        for token in line.others:
            advice = self._warnings.advice(partial(nearest_word, token.word))
            self._warn(token, f"{why_unread(token)}; skipped{advice}", urgent=True)
        for token in line.tokens:
            self._warnings.add_slips(token)
        for token in line.namings[:-1]:
            self._warnings.add_loss(token, "is not the room's only name; the last one counts")
        said = line.qualities
        return room._replace(
            patches=self._patches(line, room),
            name=said.get("name", ""),
            dark="dark" in said,
            live="live" in said,
            sealed="sealed" in said,
        )

    def _patches(self, line: RoomLine, room: Room) -> tuple[Patch, ...]:
        patches: dict[Patch, None] = {}
        for token, written in sorted(line.patches, key=lambda pair: pair[1].letter == "gate"):
            bounds = room.walls if written.letter == ROCK.name else room.floor
            if not (patch := patch_in(token, written, self._warnings, bounds)):
                continue
            patches.pop(patch, None)  # Painting the same twice counts where it was done last.
            patches[patch] = None
        return tuple(patches)

    def _home(self, lines: list[RoomLine], rooms: list[Room]) -> tuple[int, Room]:
        """The hero's room, and its number."""
        heroes = [(number, *hero) for number, line in enumerate(lines) for hero in line.heroes]
        if not (heroes or self._needs_hero):
            return 0, rooms[0]
        if not heroes:
            first, middle = lines[0].first, Cell(rooms[0].rows // 2, rooms[0].cols // 2)
            room = with_hero(rooms[0], middle, first, self._warnings)
            text = f"starts a level with no hero; added h{written_cell(room.hero or middle)}"
            self._warn(first, text)
            return 0, room
        (home, token, hero), *extras = heroes
        for _, extra, _ in extras:
            advice = "a level is six lines, and a 'level:' line starts another"
            self._warn(extra, f"is another hero; the one on line {token.line} counts ({advice})")
        if home > 0 and self._for_the_course:
            self._warnings.add_formality(
                token, f"puts the hero in room {home + 1}, not room 1; kept"
            )
        if hero.name or hero.text:
            self._warnings.add_loss(token, "names the hero, who takes no name; the name is skipped")
        room = with_hero(rooms[home], hero.cell, token, self._warnings)
        if room.hero and room.hero != hero.cell:
            self._warn(token, f"{faults_in(room)(hero.cell)}; moved to {written_cell(room.hero)}")
        return home, room

    def _with_doors(self, line: RoomLine, room: Room) -> Room:
        doors: dict[Cell, Door] = {}
        has_rock = any(patch.ground == ROCK.name for patch in room.patches)
        ground = ground_of(room) if has_rock else []
        for token, wanted in line.doors:
            corner = room.wall_length(wanted.side) - 1
            moved = wanted._replace(offset=min(max(wanted.offset, 1), corner - 1), depth=0)
            if not (door := set_in_the_wall(room, ground, moved) if has_rock else moved):
                self._warn(token, "has only rock behind it; skipped", urgent=True)
                continue
            place = door.cell_in(room.walls)
            if door.offset != wanted.offset:
                fault = "is on a corner" if wanted.offset in (0, corner) else "is past its wall"
                done = "joined with the door at" if place in doors else "moved to"
                self._warn(token, f"{fault}; {done} d{door.side}{door.offset}")
            elif place in doors:
                self._warn(token, "is on the same cell as another door; the two are one")
            if place not in doors or door.lock or door.secret:
                doors[place] = door
        # A door that is deep in the rock may have been given no wall to stand in.
        frames = [
            Patch(WALL.name, cell.around(0))
            for cell, door in doors.items()
            if door.depth and GROUND[ground[cell.row][cell.col]] not in (WALL, SIDE_WALL)
        ]
        room = room._replace(doors=tuple(doors.values()))
        return with_ground(room, *frames) if frames else room

    def _things(self, line: RoomLine, room: Room) -> tuple[Thing, ...]:
        things = [(token, self._meanings.thing(token, written)) for token, written in line.things]
        return placed_things(room, things, self._warnings)
