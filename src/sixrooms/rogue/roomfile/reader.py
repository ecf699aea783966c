"""From a file's text to its levels and its warnings, or to a refusal."""

from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.files import split_lines
from sixrooms.rogue.level.doors import reachable_rooms
from sixrooms.rogue.level.kinds import Names
from sixrooms.rogue.level.layout import lay_out
from sixrooms.rogue.level.room import MAX_SIDE, ROOMS_IN_LEVEL, Plan, Room
from sixrooms.rogue.roomfile.repairs import Repairer, RoomLine
from sixrooms.rogue.roomfile.tokens import Size, tokenize
from sixrooms.rogue.roomfile.warnings import BadLine, LevelWarning

_EXAMPLE = "10X16 de4 g8,7 h6,5"
_LETTERS_OF_OTHER_YEARS = frozenset("aztGW")


class RoomFile(NamedTuple):
    name: str
    lines: list[str]
    levels: list[Plan]
    room_lines: list[RoomLine]  # The source of each room, in order.
    warnings: list[LevelWarning]


def read_rooms(
    text: str, name: str, names: Names, m_is_monster: bool = False, hallways: bool = False
) -> RoomFile:
    lines = split_lines(text)
    repairer = Repairer(names, m_is_monster)
    room_lines = [
        room_line
        for number, line in enumerate(lines, 1)
        if (room_line := _room_line(line, number, name, repairer))
    ]
    if not room_lines:
        raise Refusal(f"{name}: has no room line, such as '{_EXAMPLE}'; it must be UTF-8 text")
    levels = []
    for first in range(0, len(room_lines), ROOMS_IN_LEVEL):
        level_lines = room_lines[first : first + ROOMS_IN_LEVEL]
        levels.append(repairer.level(level_lines))
        if not hallways:
            _warn_of_cut_off_rooms(level_lines, levels[-1], repairer)
    if (count := len(levels[-1])) < ROOMS_IN_LEVEL:
        text = f"is the last room, so level {len(levels)} has only {count} of its six; kept"
        repairer.warn(room_lines[-1].first, text)
    if not m_is_monster:
        _warn_if_m_is_ambiguous(room_lines, repairer)
    warnings = sorted(repairer.warnings, key=lambda each: (each.token.line, each.token.column))
    return RoomFile(name, lines, [Plan(tuple(rooms)) for rooms in levels], room_lines, warnings)


def _room_line(line: str, number: int, name: str, repairer: Repairer) -> RoomLine | None:
    if not (tokens := tokenize(line, number)):
        return None
    first = tokens[0]
    if isinstance(first.meaning, Size):
        if max(first.meaning) > MAX_SIDE:
            raise BadLine(name, line, first, f"has a side over the limit of {MAX_SIDE}")
        return RoomLine(first.meaning, tokens)
    if any(token.meaning and not isinstance(token.meaning, Size) for token in tokens):
        text = f"is not a size; a room starts with its rows X columns, as in '{_EXAMPLE}'"
        raise BadLine(name, line, first, text)
    repairer.warn(first, "starts a line that is no room; the line is skipped", urgent=True)
    return None


def _warn_of_cut_off_rooms(lines: list[RoomLine], rooms: list[Room], repairer: Repairer) -> None:
    if len(rooms) == 1:
        return
    home = next(number for number, room in enumerate(rooms) if room.hero)
    reachable = reachable_rooms(lay_out(rooms).chambers, home)
    for number, (line, room) in enumerate(zip(lines, rooms, strict=True)):
        if number not in reachable or not room.doors:
            fault = "leave" if number in reachable else "reach"
            text = f"is a room that the hero cannot {fault}; kept (--hallways joins all rooms)"
            repairer.warn(line.first, text)


def _warn_if_m_is_ambiguous(lines: list[RoomLine], repairer: Repairer) -> None:
    things = [thing for line in lines for thing in line.things]
    used = {thing.letter for _, thing in things}
    doubtful = next((t for t, thing in things if thing.letter == "m" and not thing.name), None)
    if doubtful and ("M" not in used or used & _LETTERS_OF_OTHER_YEARS):
        text = "is read as magic, like every m; for monsters write M, or pass --m-is-monster"
        repairer.warn(doubtful, text, urgent=True)
