"""`--rooms FILE`: a player's own rooms, mixed into the Delve."""

from sixrooms.rogue.console.loading import load
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Rules
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.warnings import BadLine
from sixrooms.rogue.roomfile.writer import room_line
from sixrooms.rogue.rulebooks import DELVE, rules_named


def delve_rules(path: str | None) -> Rules[Game]:
    """They are shared out among the regions in turn, and dealt before ours."""
    rules, lines = rules_named(DELVE), []
    if path is None:
        return rules
    file = load(path, m_is_monster=False, hallways=True, delve=True)
    rooms = (room for plan in file.levels for room in plan.rooms)
    for source, room in zip(file.room_lines, rooms, strict=True):
        ours = tuple(thing for thing in room.things if thing.kind not in (Kind.STAIRS, Kind.AMULET))
        doors = tuple(Door(door.side, door.offset) for door in room.doors)
        room = room._replace(things=ours, doors=doors)
        if why := rules.unfitness(room) if rules.unfitness else "":
            raise BadLine(file.name, file.lines[source.first.line - 1], source.first, why)
        lines.append(room_line(room))
    count = len(rules.rooms)
    return rules._replace(first_rooms=tuple(tuple(lines[number::count]) for number in range(count)))
