"""What a wide window shows beside the map: what is in sight, the gear in use and the news."""

from collections.abc import Callable, Iterator
from itertools import islice

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Line, Style
from sixrooms.app.text import shortened, wrapped
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import item_name
from sixrooms.rogue.engine.sight import can_see, seen_monsters
from sixrooms.rogue.level.faces import ITEM_FACES, Face
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.map_lines import MONSTER_STYLE, STYLES
from sixrooms.rogue.views.sights import name_of, sights

_WIDE = 110
_MAP_COLS = 80
_NARROWEST, _WIDEST = 28, 48
_TOP = 2  # The message has the whole width.
_BAR = 6
_HEALTH = Style(Colour.RED)


def with_side_panel(
    session: Session, view: Callable[[int, int, int], Frame], rows: int, cols: int
) -> Frame:
    """The `view` is given the rows, the columns, and how many of those the map may have."""
    if cols < _WIDE:
        return view(rows, cols, cols)
    game = session.game
    map_cols = min(max(len(game.stage.ground[0]), _MAP_COLS), cols - _NARROWEST - 2)
    frame = view(rows, cols, map_cols)
    room = min(cols - map_cols - 2, _WIDEST)
    lines = [
        _heading("In sight"),
        *_in_sight(game, rows // 3, room),
        (),
        _heading("In use"),
        *(
            _entry(*_look(ITEM_FACES[it.kind]), item_name(game, it), room)
            for it in game.hero.equipment
        ),
        (),
        _heading("Messages"),
    ]
    lines += islice(_latest(session.messages.log, room), rows)
    for row, line in zip(range(_TOP, rows - 1), lines, strict=False):
        if all(col + len(text) <= map_cols for col, text, _ in frame.lines[row]):
            for col, text, style in line:
                frame.put(row, map_cols + 2 + col, text, style)
    return frame


def _heading(text: str) -> Line:
    return ((0, text, BOLD),)


def _look(face: Face) -> tuple[str, Style]:
    return face.glyph, STYLES[face.tone]


def _entry(glyph: str, style: Style, text: str, cols: int) -> Line:
    return (0, glyph, style), (2, shortened(text, cols - 2), PLAIN)


def _in_sight(game: Game, rows: int, cols: int) -> list[Line]:
    monsters = {monster.cell for monster in seen_monsters(game)}
    cells = sorted(sights(game), key=lambda cell: cell not in monsters)
    shown = cells if len(cells) <= rows else cells[: rows - 1]
    lines = [_sight(game, cell, cols) for cell in shown]
    if len(shown) < len(cells) or not cells:
        lines.append(((2, f"and {len(cells) - len(shown)} more" if cells else "nothing", DIM),))
    return lines


def _sight(game: Game, cell: Cell, cols: int) -> Line:
    monster = game.stage.monsters.get(cell)
    if not (monster and can_see(game, monster)):
        return _entry(*_look(game.stage.memory_of(cell)), name_of(game, cell), cols)
    full = -(-_BAR * monster.hit_points // monster.max_hit_points)
    bar = _NARROWEST - _BAR - 2, f"[{'#' * full:-<{_BAR}}]", _HEALTH
    return (
        *_entry(
            monster.letter, MONSTER_STYLE, monster.title or monster.kind, _NARROWEST - _BAR - 3
        ),
        bar,
    )


def _latest(log: list[str], cols: int) -> Iterator[Line]:
    for age, entry in enumerate(reversed(log)):
        for index, text in enumerate(wrapped(entry, cols - 2)):
            yield ((2 if index else 0, text, DIM if age else PLAIN),)
