"""From a file's text to its levels and its warnings, or to a refusal."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.files import Decoded, split_lines
from sixrooms.rogue.level.building.doors import reachable_rooms
from sixrooms.rogue.level.building.layout import lay_out
from sixrooms.rogue.level.designs import Design, Lexicon
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import ROOMS_IN_LEVEL, Plan, Room, Story
from sixrooms.rogue.roomfile.blocks import RoomReader
from sixrooms.rogue.roomfile.faults.loose_ends import LooseEnds
from sixrooms.rogue.roomfile.faults.repairs import Repairer
from sixrooms.rogue.roomfile.faults.suggestions import suggestion
from sixrooms.rogue.roomfile.faults.warnings import LevelWarning, Warnings
from sixrooms.rogue.roomfile.headers import (
    HEADER_WORDS,
    Header,
    declared_rules,
    story_from,
)
from sixrooms.rogue.roomfile.meanings import Meanings
from sixrooms.rogue.roomfile.outline import EXAMPLE, Outline, RoomBlock, is_ours
from sixrooms.rogue.roomfile.room_line import RoomLine
from sixrooms.rogue.roomfile.story.monsters import MonsterReader
from sixrooms.rogue.roomfile.tokens import Token

_LETTERS_OF_OTHER_YEARS = frozenset("aztGW")


class RoomFile(NamedTuple):
    name: str
    lines: list[str]
    levels: list[Plan]
    room_lines: list[RoomLine]  # The source of each room, in order.
    warnings: list[LevelWarning]
    is_adventure: bool  # It uses words that the course's format lacks.
    outline: Outline
    designs: dict[int, Design]  # By line.
    meanings: Meanings

    @property
    def story(self) -> Story:
        return self.levels[0].story or Story()

    @property
    def rules(self) -> tuple[str, ...]:
        return self.story.rules


def read_rooms(
    text: str | Decoded,
    name: str,
    lexicon: Lexicon,
    m_is_monster: bool = False,
    hallways: bool = False,
    apart: bool = False,
    elsewhere: Callable[[str], str] = lambda _: "",
) -> RoomFile:
    """Rooms that are read `apart` are for a generator, so each is a level and needs no hero."""
    source = Decoded(text) if isinstance(text, str) else text
    outline = Outline(lines := split_lines(source.text), name)
    if not outline.rooms:
        advice = "; save it as UTF-8 text" * ("\0" in source.text)
        raise Refusal(f"{name}: has no room line, such as '{EXAMPLE}'{advice}")
    headers = [part for part in outline.parts if isinstance(part, Header)]
    rules = declared_rules(lines[header.token.line - 1] for header in headers)
    m_is_monster, apart = m_is_monster or "m-is-monster" in rules, apart or "pool" in rules
    is_adventure, warnings = apart or _has_our_words(outline), Warnings()
    if source.caveat:
        warnings.add(_first_beyond_ascii(lines), source.caveat, urgent=True)
    for token, why in outline.skipped:
        _warn_of_skipped_line(token, why, warnings)
    monsters = MonsterReader(lines, outline.monsters, warnings)
    meanings = Meanings(monsters.added_to(lexicon), m_is_monster, warnings, elsewhere)
    designs = monsters.designs(meanings, lexicon)
    rooms = RoomReader(lines, name, outline, meanings, warnings)
    groups = [("", [it]) for it in outline.rooms] if apart else _levels(outline.parts, warnings)
    sources = [[*map(rooms.source, blocks)] for _, blocks in groups]
    repairer = Repairer(meanings, warnings, for_the_course=not is_adventure, needs_hero=not apart)
    levels = [
        Plan(tuple(map(rooms.with_cues, repairer.level(group), group)), title)
        for (title, _), group in zip(groups, sources, strict=True)
    ]
    story = rooms.respelt(story_from(headers, rules, meanings, warnings), designs.values())
    story = story._replace(ends=_has_an_ending(levels, headers, story))
    levels[-1] = levels[-1]._replace(last=story.ends)
    if headers or story != Story():
        levels[0] = levels[0]._replace(story=story)
    for group, plan in zip(sources, levels, strict=True):
        if not (hallways or "hallways" in rules):
            _warn_of_cut_off_rooms(group, plan, warnings, is_adventure)
    if is_adventure:
        LooseEnds(levels, story, meanings.lexicon.names, warnings).warn_of(sources, apart)
    room_lines = [line for group in sources for line in group]
    if (count := len(levels[-1].rooms)) < ROOMS_IN_LEVEL and not is_adventure:
        text = f"is the last room, so level {len(levels)} has only {count} of its six; kept"
        warnings.add_formality(room_lines[-1].first, text)
    if not m_is_monster:
        _warn_if_m_is_ambiguous(room_lines, warnings)
    found = warnings.in_file_order()
    return RoomFile(
        name, lines, levels, room_lines, found, is_adventure, outline, designs, meanings
    )


def read_heads(texts: Sequence[str], lexicon: Lexicon) -> tuple[Story, ...]:
    """The monsters and bands of files that share them, from what stands before their pictures."""
    heads, warnings = [split_lines(text.partition("\nroom:")[0]) for text in texts], Warnings()
    outlines = [Outline(lines, "") for lines in heads]
    readers = [
        MonsterReader(it, own.monsters, warnings) for it, own in zip(heads, outlines, strict=True)
    ]
    shared = reduce(lambda so_far, reader: reader.added_to(so_far), readers, lexicon)
    meanings = Meanings(shared, False, warnings)
    return tuple(
        story_from(
            [it for it in outline.parts if isinstance(it, Header)], (), meanings, warnings
        )._replace(monsters=tuple(reader.designs(meanings, lexicon).values()))
        for outline, reader in zip(outlines, readers, strict=True)
    )


def _has_our_words(outline: Outline) -> bool:
    return (
        bool(outline.monsters)
        or len(outline.parts) > len(outline.rooms)
        or any(it.rows or it.cues or any(map(is_ours, it.tokens)) for it in outline.rooms)
    )


def _has_an_ending(levels: list[Plan], headers: list[Header], story: Story) -> bool:
    rooms = [room for plan in levels for room in plan.rooms]
    things = [thing for room in rooms for thing in room.all_things]
    things += [design.drops for design in story.monsters if design.drops]
    return (
        any(thing.kind is Kind.AMULET for thing in things)
        or any(header.word == "ending" for header in headers)
        or any(map(_wins, rooms))
    )


def _wins(room: Room) -> bool:
    return any(cue.wins for cue in room.cues)


def _first_beyond_ascii(lines: list[str]) -> Token:
    for number, line in enumerate(lines, 1):
        for word in () if line.isascii() else re.finditer(r"[^ \t]+", line):
            if not word[0].isascii():
                return Token(word[0], number, word.start() + 1, None)
    return Token(lines[0], 1, 1, None)


def _levels(parts: Iterable[object], warnings: Warnings) -> list[tuple[str, list[RoomBlock]]]:
    levels: list[tuple[Header | None, list[RoomBlock]]] = [(None, [])]
    for part in parts:
        if isinstance(part, Header) and part.word == "level":
            levels.append((part, []))
        elif isinstance(part, RoomBlock):
            if len(levels[-1][1]) == ROOMS_IN_LEVEL:
                levels.append((None, []))
            levels[-1][1].append(part)
    for header, lines in levels:
        if header and header.text and not lines:
            warnings.add(header.token, "names a level that has no rooms; skipped", urgent=True)
    return [(header.text if header else "", lines) for header, lines in levels if lines]


def _warn_of_skipped_line(first: Token, why: str, warnings: Warnings) -> None:
    word, colon, _ = first.word.partition(":")
    keywords = (*HEADER_WORDS, "room", "monster", "attack")
    advice = warnings.advice(partial(suggestion, word, keywords)) if colon and not why else ""
    why = why or "starts a line that is no room"
    warnings.add(first, f"{why}; the line is skipped{advice}", urgent=True)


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
    return _wins(room) or any(
        thing.kind in (Kind.STAIRS, Kind.AMULET)
        or (thing.kind is Kind.TRAP and thing.name == "trapdoor" and not plan.last)
        for thing in room.all_things
    )


def _warn_if_m_is_ambiguous(lines: list[RoomLine], warnings: Warnings) -> None:
    things = [thing for line in lines for thing in line.things]
    used = {thing.letter for _, thing in things}
    doubtful = next((t for t, thing in things if thing.letter == "m" and not thing.name), None)
    if doubtful and ("M" not in used or used & _LETTERS_OF_OTHER_YEARS):
        text = "is read as magic, like every m; for monsters write M, or pass --m-is-monster"
        warnings.add(doubtful, text, urgent=True)
