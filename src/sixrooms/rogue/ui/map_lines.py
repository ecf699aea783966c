"""The map in Rogue's characters: coloured for the screen, or plain for printing."""

import re
from collections.abc import Iterable
from functools import lru_cache

from sixrooms.rogue.content import kinds
from sixrooms.rogue.content.kinds import GLYPHS, Kind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.stage import set_glyph
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Rect
from sixrooms.terminal.frame import DIM, PLAIN, Colour, Line, Span, Style

HERO_STYLE = Style(bold=True, reverse=True)
MONSTER_STYLE = Style(Colour.RED, bold=True)

_MAGIC = Style(Colour.MAGENTA, bold=True)
_GEAR = Style(Colour.CYAN, bold=True)
STYLES = {
    kinds.DOOR: Style(Colour.YELLOW),
    kinds.STAIRS: Style(Colour.GREEN, bold=True),
    kinds.TRAP: Style(Colour.RED),
    kinds.DETECTED_MAGIC: _MAGIC,
    GLYPHS[Kind.GOLD]: Style(Colour.YELLOW, bold=True),
    GLYPHS[Kind.FOOD]: Style(Colour.GREEN, bold=True),
    GLYPHS[Kind.POTION]: _MAGIC,
    GLYPHS[Kind.SCROLL]: _MAGIC,
    GLYPHS[Kind.WAND]: _MAGIC,
    GLYPHS[Kind.RING]: _MAGIC,
    GLYPHS[Kind.WEAPON]: _GEAR,
    GLYPHS[Kind.ARMOR]: _GEAR,
    GLYPHS[Kind.AMULET]: Style(Colour.YELLOW, bold=True, reverse=True),
}
_STYLED = re.compile(f"[{re.escape(''.join(STYLES))}]")


def known_map(game: Game) -> list[str]:
    """As the hero sees and remembers it."""
    return _plain(game, game.stage.remembered[:], seen_monsters(game))


def whole_map(game: Game) -> list[str]:
    """With nothing hidden."""
    stage = game.stage
    rows = stage.surface[:]
    for cell in stage.secret_doors:
        set_glyph(rows, cell, kinds.DOOR)
    for cell in stage.traps:
        set_glyph(rows, cell, kinds.TRAP)
    return _plain(game, rows, stage.monsters.values())


@lru_cache(maxsize=4)
def coloured_lines(
    rows: tuple[str, ...], top: int, left: int, cols: int, sight: tuple[Rect, ...]
) -> list[Line]:
    """Remembered rows, the first of which is map row `top`. What is out of sight is dim."""
    lines = []
    for row, text in enumerate(rows, top):
        lit = [(a.left - left, a.right + 1 - left) for a in sight if a.top <= row <= a.bottom]
        lines.append(_coloured(text[left : left + cols], tuple(lit)))
    return lines


@lru_cache(maxsize=512)
def _coloured(text: str, lit: tuple[tuple[int, int], ...]) -> Line:
    text = text.replace(kinds.UNSEEN, kinds.ROCK).rstrip()
    spans: list[Span] = []
    if not any(start <= 0 and end >= len(text) for start, end in lit):
        spans += [(run.start(), run[0], DIM) for run in re.finditer(r"\S+", text)]
    for start, end in lit:
        if seen := text[max(start, 0) : max(end, 0)]:
            spans.append((max(start, 0), seen, PLAIN))
    for mark in _STYLED.finditer(text):
        style = STYLES[mark[0]]
        in_sight = any(start <= mark.start() < end for start, end in lit)
        spans.append((mark.start(), mark[0], style if in_sight else Style(style.colour)))
    return tuple(spans)


def _plain(game: Game, rows: list[str], monsters: Iterable[Monster]) -> list[str]:
    for monster in monsters:
        set_glyph(rows, monster.cell, monster.type.letter)
    set_glyph(rows, game.hero.cell, kinds.HERO)
    return [row.replace(kinds.UNSEEN, kinds.ROCK).rstrip() for row in rows]
