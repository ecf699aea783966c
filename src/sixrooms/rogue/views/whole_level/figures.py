"""What is drawn over the map: locks in their colours, marks of danger, and the creatures."""

from sixrooms.app.frame import Colour, Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.level.faces import GAS, HERO, UNSEEN
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import STAIRS, Ground
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.views.map_lines import HERO_STYLE, MONSTER_STYLE, WISP, WISP_STYLE
from sixrooms.rogue.views.sights import what_stands_on
from sixrooms.rogue.views.status import ALARM, is_badly_hurt
from sixrooms.rogue.views.tints import tints

MARK = "X"

_MARKED = Style(Colour.RED, bold=True, reverse=True)
_HELP = Style(Colour.MAGENTA, reverse=True)
_AT_REST = Style(Colour.RED)


def figures_of(game: Game) -> dict[Cell, tuple[str, Style]]:
    """A mark is in reverse video, so that it reads without colour whatever it covers."""
    stage, hero = game.stage, game.hero
    figures, monsters = tints(stage, stage.remembered), seen_monsters(game)
    figures |= {monster.cell: (monster.letter, MONSTER_STYLE) for monster in monsters}
    figures[hero.cell] = HERO, ALARM if is_badly_hurt(hero) else HERO_STYLE
    if not is_delve(game):
        return figures
    figures |= {it.cell: (it.letter, _AT_REST) for it in monsters if it.is_helpless}
    if game.wisp and not what_stands_on(game, game.wisp.cell):
        figures[game.wisp.cell] = WISP, WISP_STYLE
    if game.help:
        coming = (cell for cell in game.help.cells if cell not in figures)
        figures |= dict.fromkeys(coming, (str(game.help.turns), _HELP))
    for cell in [cell for monster in monsters for cell in monster.threatens]:
        is_creature = cell == hero.cell or stage.monsters.get(cell) in monsters
        face = stage.memory_of(cell)
        is_plain = face in (UNSEEN, GAS) or (
            isinstance(face, Ground) and face.underfoot and face is not STAIRS
        )
        figures[cell] = (
            figures[cell][0] if is_creature else MARK if is_plain else face.glyph,
            _MARKED,
        )
    return figures
