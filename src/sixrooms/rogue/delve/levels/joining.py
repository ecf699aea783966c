"""From six written rooms to a level: where each goes, its doors, the hero, the stairs and keys."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from sixrooms.chance import Chance
from sixrooms.rogue.delve.levels.fitting import ReachableFloor, mirrored
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import Verb
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.links import joined_to, random_links
from sixrooms.rogue.level.room import CLEARED, Plan, Room
from sixrooms.rogue.roomfile.letters import LOCK_PARTS

ENDS = (Kind.STAIRS, Kind.AMULET)

_AMBUSH_STEPS = 5  # No monster is added nearer to a door than this, if there is room.


def joined(
    chance: Chance, written: Sequence[Room], way_on: Kind, recruits: int, drops: Mapping[str, Thing]
) -> Plan:
    """The hero starts in the first of the rooms, and the last is the farthest from it.

    That many more monsters join the rooms that have some, in turn. `drops` is by monster.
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
        middle = Cell(room.rows // 2, room.cols // 2)
        start = reachable.room.hero or min(reachable.free, key=middle.steps_to)
        things = (
            it._replace(kind=way_on) if it.kind in ENDS else it for it in reachable.room.things
        )
        rooms[place] = reachable.room._replace(
            doors=doors, hero=start if place == home else None, things=tuple(things)
        )
        free[place] = [cell for cell in reachable.free if cell != rooms[place].hero]

    def add(place: int, kind: Kind, name: str | None = None) -> None:
        """Far from the doors. A monster keeps to its group too, rather than to a corner."""
        room = rooms[place]
        doors = [door.cell_in(room.walls) for door in room.doors]
        group = [it.cell for it in room.things if it.kind is kind is Kind.MONSTER]

        def merit(cell: Cell) -> tuple[int, ...]:
            depth = min(map(cell.steps_to, doors))
            return (
                (min(depth, _AMBUSH_STEPS), -min(map(cell.steps_to, group))) if group else (depth,)
            )

        cell = max(free[place], key=merit)
        free[place].remove(cell)
        rooms[place] = room._replace(things=(*room.things, Thing(kind, cell, name)))

    if not any(thing.kind is way_on for thing in rooms[farthest].all_things):
        add(farthest, way_on)
    for lock in sorted(_without_openers([*rooms.values()], drops)):
        add(chance.pick(places[-3:-1]), Kind.KEY, lock)
    guarded = [
        place for place in places if any(it.kind is Kind.MONSTER for it in rooms[place].things)
    ]
    for place in islice(cycle(chance.shuffled(guarded)), recruits):
        if len(free[place]) > 1:
            add(place, Kind.MONSTER)
    return Plan(tuple(rooms[place] for place in sorted(rooms)))


def _without_openers(rooms: list[Room], drops: Mapping[str, Thing]) -> set[str]:
    things = [thing for room in rooms for thing in room.all_things]
    things += [
        drops[it.name] for it in things if it.kind is Kind.MONSTER and it.name and it.name in drops
    ]
    deeds = [deed for room in rooms for cue in room.cues for deed in cue.deeds]
    return {patch.lock for room in rooms for patch in room.patches}.difference(
        (CLEARED, ""),
        (thing.name for thing in things if thing.kind in LOCK_PARTS),
        (deed.text for deed in deeds if deed.verb is Verb.OPEN),
        (choice.name for deed in deeds for choice in deed.choices),
    )
