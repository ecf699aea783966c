"""The game's picture and, in a wide window, the panel beside it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Line, Style
from sixrooms.app.text import shortened, wrapped
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import item_name
from sixrooms.rogue.engine.sight import can_see, seen_monsters
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.faces import ITEM_FACES, Face
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.map_lines import MONSTER_STYLE, STYLES
from sixrooms.rogue.views.prompting import Prompting
from sixrooms.rogue.views.sights import name_of, sights
from sixrooms.rogue.views.small_map import small_map

T = TypeVar("T")

_WIDE = 110
_MAP_COLS = 80
_NARROWEST, _WIDEST = 28, 48
_TOP = 2  # The message has the whole width.
_BAR = 6
_HEALTH = Style(Colour.RED)


def game_frame(
    session: Session,
    prompting: Prompting,
    rows: int,
    cols: int,
    add_to_map: Callable[[Frame, Session, int], None] | None = None,
) -> Frame:
    """`add_to_map` is told how many of the columns are the map's."""
    game, view, map_cols = session.game, session.view, cols
    if cols >= _WIDE:
        wanted = cols - _WIDEST - 2 if view.is_close_up else len(game.stage.ground[0])
        map_cols = min(max(wanted, _MAP_COLS), cols - _NARROWEST - 2)
    frame = view.frame(game, prompting, rows, cols, map_cols)
    if add_to_map:
        add_to_map(frame, session, map_cols)
    if map_cols < cols:
        _put_panel(frame, session, map_cols)
    return frame


def _put_panel(frame: Frame, session: Session, map_cols: int) -> None:
    rows, room = frame.rows, min(frame.cols - map_cols - 2, _WIDEST)
    parts = _beside_the_close_up if session.view.is_close_up else _beside_the_level
    lines = [*parts(session.game, rows, room), (), _heading("Messages")]
    lines += islice(_latest(session.messages.log, room), rows)
    for row, line in zip(range(_TOP, rows - 1), lines, strict=False):
        if all(col + len(text) <= map_cols for col, text, _ in frame.lines[row]):
            for col, text, style in line:
                frame.put(row, map_cols + 2 + col, text, style)


def _beside_the_level(game: Game, rows: int, cols: int) -> list[Line]:
    gear = [_item(game, cols, item) for item in game.hero.equipment]
    return [_heading("In sight"), *_in_sight(game, rows // 3, cols), (), _heading("In use"), *gear]


def _beside_the_close_up(game: Game, rows: int, cols: int) -> list[Line]:
    lines = small_map(game, rows // 3, cols)
    if is_delve(game) and game.hero.boons:
        boons = wrapped(", ".join(game.hero.boons), cols)
        lines += [(), _heading("Boons"), *(((0, text, PLAIN),) for text in boons)]
    things = _at_most(rows // 3, game.hero.belongings, partial(_item, game, cols))
    return lines + [(), _heading("Pack"), *things] * bool(things)


def _item(game: Game, cols: int, item: Item) -> Line:
    return _entry(*_look(ITEM_FACES[item.kind]), item_name(game, item), cols)


def _at_most(rows: int, things: list[T], line_of: Callable[[T], Line]) -> list[Line]:
    if len(things) <= rows:
        return [*map(line_of, things)]
    return [*map(line_of, things[: rows - 1]), ((2, f"and {len(things) - rows + 1} more", DIM),)]


def _heading(text: str) -> Line:
    return ((0, text, BOLD),)


def _look(face: Face) -> tuple[str, Style]:
    return face.glyph, STYLES[face.tone]


def _entry(glyph: str, style: Style, text: str, cols: int) -> Line:
    return (0, glyph, style), (2, shortened(text, cols - 2), PLAIN)


def _in_sight(game: Game, rows: int, cols: int) -> list[Line]:
    monsters = {monster.cell for monster in seen_monsters(game)}
    cells = sorted(sights(game), key=lambda cell: cell not in monsters)
    return _at_most(rows, cells, partial(_sight, game, cols)) or [((2, "nothing", DIM),)]


def _sight(game: Game, cols: int, cell: Cell) -> Line:
    monster = game.stage.monsters.get(cell)
    if not (monster and can_see(game, monster)):
        return _entry(*_look(game.stage.memory_of(cell)), name_of(game, cell), cols)
    full = -(-_BAR * monster.hit_points // monster.max_hit_points)
    bar = _NARROWEST - _BAR - 2, f"[{'#' * full:-<{_BAR}}]", _HEALTH
    name = monster.title or monster.kind
    return *_entry(monster.letter, MONSTER_STYLE, name, _NARROWEST - _BAR - 3), bar


def _latest(log: list[str], cols: int) -> Iterator[Line]:
    for age, entry in enumerate(reversed(log)):
        for index, text in enumerate(wrapped(entry, cols - 2)):
            yield ((2 if index else 0, text, DIM if age else PLAIN),)
