"""From six written rooms to a level: where each goes, its doors, the hero, the stairs and keys."""

from collections.abc import Sequence
from itertools import cycle, islice

from sixrooms.chance import Chance
from sixrooms.rogue.delve.levels.fitting import ReachableFloor, mirrored
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.links import joined_to, random_links
from sixrooms.rogue.level.room import CLEARED, Plan, Room, Thing

_AMBUSH_STEPS = 5  # No monster is added nearer to a door than this, if there is room.


def joined(chance: Chance, written: Sequence[Room], has_stairs: bool, recruits: int) -> Plan:
    """The hero starts in the first of the rooms, and the last is the farthest from it.

    That many more monsters join the rooms that have some, in turn.
    """
    links = random_links(chance, least_loops=1)
    home = chance.pick((0, 2, 3, 5))
    *nearer, farthest = joined_to(home, links)
    places = [home, *chance.shuffled(nearer[1:]), farthest]
    rooms: dict[int, Room] = {}
    free: dict[int, list[Cell]] = {}
    for place, room in zip(places, written, strict=True):
        reachable = ReachableFloor(mirrored(room, chance.one_in(2), chance.one_in(2)))
        sides = [side for link in links for each, side in link.ends() if each == place]
        doors = tuple(chance.pick(reachable.doors(side)) for side in sides)
        rooms[place] = reachable.room._replace(
            doors=doors, hero=reachable.room.hero if place == home else None
        )
        free[place] = [cell for cell in reachable.free if cell != rooms[place].hero]

    def add(place: int, kind: Kind, name: str | None = None) -> None:
        """Far from the doors. A monster keeps to its group too, rather than to a corner."""
        room = rooms[place]
        doors = [door.cell_in(Rect(0, 0, room.rows - 1, room.cols - 1)) for door in room.doors]
        group = [it.cell for it in room.things if it.kind is kind is Kind.MONSTER]

        def merit(cell: Cell) -> tuple[int, ...]:
            depth = min(map(cell.steps_to, doors))
            return (
                (min(depth, _AMBUSH_STEPS), -min(map(cell.steps_to, group))) if group else (depth,)
            )

        cell = max(free[place], key=merit)
        free[place].remove(cell)
        rooms[place] = room._replace(things=(*room.things, Thing(kind, cell, name)))

    things = [thing for room in rooms.values() for thing in room.things]
    if has_stairs and not any(thing.kind is Kind.STAIRS for thing in rooms[farthest].things):
        add(farthest, Kind.STAIRS)
    openers = {
        CLEARED,
        "",
        *(it.name for it in things if it.kind in (Kind.KEY, Kind.LEVER, Kind.PLATE)),
    }
    for lock in sorted({patch.lock for room in rooms.values() for patch in room.patches} - openers):
        add(chance.pick(places[-3:-1]), Kind.KEY, lock)
    guarded = [
        place for place in places if any(it.kind is Kind.MONSTER for it in rooms[place].things)
    ]
    for place in islice(cycle(chance.shuffled(guarded)), recruits):
        if len(free[place]) > 1:
            add(place, Kind.MONSTER)
    return Plan(tuple(rooms[place] for place in sorted(rooms)))
