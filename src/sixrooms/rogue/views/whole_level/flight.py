"""What slid, rolled or flew, as a few pictures. The game itself has already moved on."""

from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.level.cells import Region
from sixrooms.rogue.level.faces import BOULDER
from sixrooms.rogue.level.geometry import Cell

Flight = list[dict[Cell, str]]

_MOST_PICTURES = 8
_GLYPHS = {EventKind.ROLLED: BOULDER.glyph, EventKind.SLID: "o"}
_SHOWN = {*_GLYPHS, EventKind.KNOCKED, EventKind.FLEW, EventKind.OPENED}


def flight_of(events: list[Event], sight: Region) -> Flight:
    paths = [
        (_glyph(it), [cell for cell in it.cells[it.kind in _GLYPHS :] if cell in sight])
        for it in events
        if it.kind in _SHOWN
    ]
    count = min(max((len(cells) for _, cells in paths), default=0), _MOST_PICTURES)
    return [
        {
            cell: glyph
            for glyph, cells in paths
            for cell in cells[len(cells) * step // count : -(-len(cells) * (step + 1) // count)]
        }
        for step in range(count)
    ]


def _glyph(event: Event) -> str:
    if event.kind is EventKind.KNOCKED and event.monster:
        return event.monster.letter
    return _GLYPHS.get(event.kind, "*")
