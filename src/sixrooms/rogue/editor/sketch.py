"""An edit that is not made yet, drawn over the map. Nothing is read or built to show it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixrooms.app.frame import DIM, PLAIN, REVERSE, Style
from sixrooms.rogue.editor.text.layout import Site
from sixrooms.rogue.level.geometry import Rect
from sixrooms.rogue.level.ground import FLOOR, GATE, PAINTS, ROCK, SIDE_WALL, WALL
from sixrooms.rogue.views.map_lines import STYLES

Look = tuple[str, Style]

PICKED: Look = FLOOR.glyph, REVERSE


class Stroke(NamedTuple):
    room: int
    area: Rect  # In the room's own cells. It may reach past the walls.
    look: Look
    is_ground: bool = False  # So that what stands on it still shows.


Sketch = Sequence[Stroke]


def look_of(ground: str) -> Look:
    face = PAINTS.get(ground, GATE)
    return face.glyph, STYLES[face.tone]


def wiped(room: int, site: Site, area: Rect, is_ground: bool = False) -> Stroke:
    """The place that something leaves."""
    left = FLOOR if site.room.floor.holds(area.top_left) else WALL
    left = SIDE_WALL if area.left in (site.walls.left, site.walls.right) else left
    return Stroke(room, area, (left.glyph, DIM), is_ground)


def resized(room: int, old: Rect, new: Rect) -> Iterator[Stroke]:
    rock, floor = (ROCK.glyph, PLAIN), (FLOOR.glyph, DIM)
    yield Stroke(room, old._replace(top=new.bottom), rock)
    yield Stroke(room, old._replace(left=new.right), rock)
    yield Stroke(room, new.inside._replace(top=old.bottom), floor)
    yield Stroke(room, new.inside._replace(left=old.right), floor)
    yield Stroke(room, new._replace(top=1, left=new.right), (SIDE_WALL.glyph, PLAIN))
    yield Stroke(room, new._replace(top=old.bottom, right=0), (SIDE_WALL.glyph, PLAIN))
    yield Stroke(room, new._replace(top=new.bottom), (WALL.glyph, PLAIN))
    yield Stroke(room, new._replace(left=min(old.right, new.right), bottom=0), (WALL.glyph, PLAIN))
