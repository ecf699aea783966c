"""From the lines of each room to its words and its events."""

from collections import ChainMap
from collections.abc import Iterable, Sequence
from functools import cached_property

from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.room import Room, Story
from sixrooms.rogue.roomfile.faults.warnings import BadLine, Warnings
from sixrooms.rogue.roomfile.meanings import Meanings
from sixrooms.rogue.roomfile.outline import Outline, RoomBlock, whole_line
from sixrooms.rogue.roomfile.pictures.legend import Legend, key_of, plain_legend, read_legend
from sixrooms.rogue.roomfile.pictures.reading import Picture
from sixrooms.rogue.roomfile.pictures.rows import as_typed
from sixrooms.rogue.roomfile.room_line import LockSpellings, RoomLine
from sixrooms.rogue.roomfile.story.cursor import Cursor
from sixrooms.rogue.roomfile.story.events import EventReader

MOST_ACTIONS = 10_000  # With the conditions, in a file.
MOST_PAINTED = 1_000_000  # Cells, by all of a file's events.


class RoomReader:
    def __init__(
        self,
        lines: Sequence[str],
        name: str,
        outline: Outline,
        meanings: Meanings,
        warnings: Warnings,
    ) -> None:
        self._lines, self._name, self._outline = lines, name, outline
        self._meanings, self._warnings = meanings, warnings
        self._names, self._actions, self._painted = LockSpellings(), 0, 0

    def source(self, block: RoomBlock) -> RoomLine:
        first, *words = block.tokens
        own, picture = self._legend(block.legends), None
        if block.rows:
            picture = Picture(self._lines, block.rows, ChainMap(own, self._files_legend))
            words = [*picture.words(self._warnings), *words]
        drawn = set().union(*(picture.rows if picture else ()))
        for key, _ in (key_of(self._lines[number - 1], number) for number in block.legends):
            if as_typed(key.word) not in drawn:
                advice = "a legend for every room goes before the first"
                self._warnings.add(key, f"is not drawn in the room above; skipped ({advice})", True)
        return RoomLine([first, *map(self._names.respelt, words)], block, picture)

    def with_cues(self, room: Room, source: RoomLine) -> Room:
        for number in source.block.cues:
            cursor = Cursor(line := self._lines[number - 1], number, self._warnings)
            reader = EventReader(cursor, room, self._meanings, self._names)
            if cue := reader.cue(most=MOST_ACTIONS - self._actions + 1):
                source.cues[number] = cue
                self._actions += len(cue.deeds) + len(cue.conditions)
                self._painted += sum(it.patch.area.size for it in cue.deeds if it.patch)
            source.mentions += reader.mentions
            for count, most, what in (
                (self._actions, MOST_ACTIONS, "actions and conditions in a file"),
                (self._painted, MOST_PAINTED, "cells that a file's events may paint"),
            ):
                if count > most:
                    text = f"is past the limit of {most:,} {what}"
                    raise BadLine(self._name, line, whole_line(line, number), text)
        return room._replace(cues=tuple(source.cues.values())) if source.cues else room

    def respelt(self, story: Story, designs: Iterable[Design]) -> Story:
        """With its monsters. Keys that are carried or dropped are spelt as their locks are."""
        spelt = self._names.with_spelling
        return story._replace(
            gear=story.gear and tuple(map(spelt, story.gear)),
            monsters=tuple(it._replace(drops=it.drops and spelt(it.drops)) for it in designs),
        )

    @cached_property
    def _files_legend(self) -> Legend:
        return plain_legend(self._meanings) | self._legend(self._outline.legends)

    def _legend(self, numbers: list[int]) -> Legend:
        return read_legend(self._lines, numbers, self._meanings, self._warnings)
