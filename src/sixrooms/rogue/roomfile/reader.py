"""From a file's text to its levels and its warnings, or to a refusal."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.files import Decoded, split_lines
from sixrooms.rogue.level.doors import reachable_rooms
from sixrooms.rogue.level.kinds import Kind, Names
from sixrooms.rogue.level.layout import lay_out
from sixrooms.rogue.level.room import MAX_SIDE, ROOMS_IN_LEVEL, Door, Plan, Room
from sixrooms.rogue.roomfile.headers import (
    HEADER_WORDS,
    Header,
    declared_rules,
    header_of,
    story_from,
)
from sixrooms.rogue.roomfile.letters import suggestion
from sixrooms.rogue.roomfile.lock_warnings import warn_of_idle_locks
from sixrooms.rogue.roomfile.meanings import Meanings
from sixrooms.rogue.roomfile.repairs import Repairer
from sixrooms.rogue.roomfile.room_line import LockSpellings, RoomLine
from sixrooms.rogue.roomfile.tokens import Placement, Quality, Size, Token, tokenize
from sixrooms.rogue.roomfile.warnings import BadLine, LevelWarning, Warnings

_EXAMPLE = "10X16 de4 g8,7 h6,5"
_LETTERS_OF_OTHER_YEARS = frozenset("aztGW")


class RoomFile(NamedTuple):
    name: str
    lines: list[str]
    levels: list[Plan]
    room_lines: list[RoomLine]  # The source of each room, in order.
    warnings: list[LevelWarning]
    is_adventure: bool  # It uses words that the course's format lacks.

    @property
    def rules(self) -> tuple[str, ...]:
        return self.levels[0].story.rules if self.levels[0].story else ()


def read_rooms(
    text: str | Decoded,
    name: str,
    names: Names,
    m_is_monster: bool = False,
    hallways: bool = False,
    apart: bool = False,
) -> RoomFile:
    """Rooms that are read `apart` are for a generator, so each is a level and needs no hero."""
    source = Decoded(text) if isinstance(text, str) else text
    lines = split_lines(source.text)
    rules = declared_rules(lines)
    m_is_monster |= "m-is-monster" in rules
    hallways |= "hallways" in rules
    locks = LockSpellings()
    parts = [_part(line, number, name, locks) for number, line in enumerate(lines, 1)]
    room_lines = [part for part in parts if isinstance(part, RoomLine)]
    headers = [part for part in parts if isinstance(part, Header)]
    if not room_lines:
        advice = "; save it as UTF-8 text" * ("\0" in source.text)
        raise Refusal(f"{name}: has no room line, such as '{_EXAMPLE}'{advice}")
    tokens = (token for line in room_lines for token in line.tokens)
    is_adventure = apart or bool(headers) or any(map(_is_ours, tokens))
    warnings = Warnings()
    if source.caveat:
        warnings.add(_first_beyond_ascii(lines), source.caveat, urgent=True)
    meanings = Meanings(names, m_is_monster, warnings)
    repairer = Repairer(meanings, warnings, for_the_course=not is_adventure, needs_hero=not apart)
    for token in (part for part in parts if isinstance(part, Token)):
        _warn_of_skipped_line(token, warnings)
    groups = [("", [line]) for line in room_lines] if apart else _levels(parts, warnings)
    levels = [Plan(tuple(repairer.level(group)), title) for title, group in groups]
    levels[-1] = levels[-1]._replace(last=_has_an_ending(levels, headers))
    for (_, group), plan in zip(groups, levels, strict=True):
        if not hallways:
            _warn_of_cut_off_rooms(group, plan, warnings, is_adventure)
    if not apart:
        warn_of_idle_locks([group for _, group in groups], warnings)
    if headers:
        levels[0] = levels[0]._replace(story=story_from(headers, rules, meanings, warnings))
    if (count := len(levels[-1].rooms)) < ROOMS_IN_LEVEL and not is_adventure:
        text = f"is the last room, so level {len(levels)} has only {count} of its six; kept"
        warnings.add_formality(room_lines[-1].first, text)
    if not m_is_monster:
        _warn_if_m_is_ambiguous(room_lines, warnings)
    return RoomFile(name, lines, levels, room_lines, warnings.in_file_order(), is_adventure)


def _has_an_ending(levels: list[Plan], headers: list[Header]) -> bool:
    things = (thing for plan in levels for room in plan.rooms for thing in room.things)
    has_prize = any(thing.kind is Kind.AMULET for thing in things)
    return has_prize or any(header.word == "ending" for header in headers)


def _first_beyond_ascii(lines: list[str]) -> Token:
    for number, line in enumerate(lines, 1):
        for word in () if line.isascii() else re.finditer(r"[^ \t]+", line):
            if not word[0].isascii():
                return Token(word[0], number, word.start() + 1, None)
    return Token(lines[0], 1, 1, None)


def _part(
    line: str, number: int, name: str, locks: LockSpellings
) -> RoomLine | Header | Token | None:
    """A line that is neither a room nor a header gives its first word."""
    if header := header_of(line, number):
        return header
    if not (tokens := tokenize(line, number)):
        return None
    first = tokens[0]
    if isinstance(first.meaning, Size):
        if max(first.meaning) > MAX_SIDE:
            raise BadLine(name, line, first, f"has a side over the limit of {MAX_SIDE}")
        return RoomLine(first.meaning, [*map(locks.respelt, tokens)])
    if any(isinstance(each.meaning, Door | Placement) and not _is_ours(each) for each in tokens):
        text = f"is not a size; a room starts with its rows X columns, as in '{_EXAMPLE}'"
        raise BadLine(name, line, first, text)
    return first


def _is_ours(token: Token) -> bool:
    match token.meaning:
        case Door(secret=secret, lock=lock):
            return secret or bool(lock)
        case Placement(letter=letter, text=text):
            return len(letter) > 1 or bool(text)
    return isinstance(token.meaning, Quality)


def _levels(parts: Iterable[object], warnings: Warnings) -> list[tuple[str, list[RoomLine]]]:
    levels: list[tuple[Header | None, list[RoomLine]]] = [(None, [])]
    for part in parts:
        if isinstance(part, Header) and part.word == "level":
            levels.append((part, []))
        elif isinstance(part, RoomLine):
            if len(levels[-1][1]) == ROOMS_IN_LEVEL:
                levels.append((None, []))
            levels[-1][1].append(part)
    for header, lines in levels:
        if header and header.text and not lines:
            warnings.add(header.token, "names a level that has no rooms; skipped", urgent=True)
    return [(header.text if header else "", lines) for header, lines in levels if lines]


def _warn_of_skipped_line(first: Token, warnings: Warnings) -> None:
    word, colon, _ = first.word.partition(":")
    advice = warnings.advice(partial(suggestion, word, HEADER_WORDS)) if colon else ""
    warnings.add(first, f"starts a line that is no room; the line is skipped{advice}", urgent=True)


def _warn_of_cut_off_rooms(
    lines: list[RoomLine], plan: Plan, warnings: Warnings, is_adventure: bool
) -> None:
    if len(rooms := plan.rooms) == 1:
        return
    home = next(number for number, room in enumerate(rooms) if room.hero)
    reachable = reachable_rooms(lay_out(rooms).chambers, home)
    for number, (line, room) in enumerate(zip(lines, rooms, strict=True)):
        has_way_out = room.doors or (is_adventure and _ends_the_level(room, plan))
        if number not in reachable or not has_way_out:
            fault = "leave" if number in reachable else "reach"
            text = f"is a room that the hero cannot {fault}; kept (--hallways joins all rooms)"
            warnings.add(line.first, text)


def _ends_the_level(room: Room, plan: Plan) -> bool:
    return any(
        thing.kind in (Kind.STAIRS, Kind.AMULET)
        or (thing.kind is Kind.TRAP and thing.name == "trapdoor" and not plan.last)
        for thing in room.things
    )


def _warn_if_m_is_ambiguous(lines: list[RoomLine], warnings: Warnings) -> None:
    things = [thing for line in lines for thing in line.things]
    used = {thing.letter for _, thing in things}
    doubtful = next((t for t, thing in things if thing.letter == "m" and not thing.name), None)
    if doubtful and ("M" not in used or used & _LETTERS_OF_OTHER_YEARS):
        text = "is read as magic, like every m; for monsters write M, or pass --m-is-monster"
        warnings.add(doubtful, text, urgent=True)
