"""A random level that any program for the course's format can read."""

from sixrooms.chance import Chance
from sixrooms.rogue.level.building.links import random_links
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import COURSE_COLS, ROOMS_IN_LEVEL, Door, Room

_MAX_ROWS = 10  # The course allows 20, but two rooms of 10 fit 80×24.
_ONE_OF_EACH = (Kind.GOLD, Kind.POTION, Kind.WEAPON, Kind.SCROLL, Kind.MONSTER)


def course_rooms(chance: Chance) -> list[Room]:
    ends = [end for link in random_links(chance) for end in link.ends()]
    contents = [[kind] for kind in chance.shuffled(_ONE_OF_EACH)] + [[Kind.STAIRS]]
    rooms = []
    for number in range(ROOMS_IN_LEVEL):
        room = Room(chance.between(6, _MAX_ROWS), chance.between(10, COURSE_COLS))
        doors = tuple(
            Door(side, chance.between(1, room.wall_length(side) - 2))
            for each, side in ends
            if each == number
        )
        # Things keep clear of the walls, and with one monster at most, nothing bars the way.
        hero, *cells = chance.shuffled(room.floor.inside.cells())
        kinds = contents[number] + [chance.pick(_ONE_OF_EACH[:-1]) for _ in range(chance.below(3))]
        if Kind.MONSTER not in kinds and chance.one_in(2):
            kinds.append(Kind.MONSTER)
        things = tuple(map(Thing, kinds, cells))
        rooms.append(room._replace(doors=doors, things=things, hero=None if number else hero))
    return rooms
