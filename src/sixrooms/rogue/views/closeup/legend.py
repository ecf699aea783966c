"""What the close-up's signs mean, for the help."""

from collections.abc import Mapping

from sixrooms.app.frame import Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.faces import HERO, Face
from sixrooms.rogue.views.closeup import figures
from sixrooms.rogue.views.closeup.ground import OWN_GLYPHS
from sixrooms.rogue.views.closeup.tiles import HEART
from sixrooms.rogue.views.fight_words import DOOMED, WISP_TOKEN
from sixrooms.rogue.views.map_lines import MONSTER_STYLE, STYLES, WISP


def legend(game: Game, faces: Mapping[Face, str]) -> list[tuple[str, Style, str]]:
    marks = [
        ("► -3", figures.MARKED, "is hit next turn"),
        ("× -3", figures.MARKED, "the same, thrown"),
        ("(r)", Style(), "a foe, if you dawdle"),
        (f"({WISP})", WISP_TOKEN, "a wisp: be quick"),
    ]
    return [
        (HERO, figures.HERO_TOKEN, "you"),
        (game.rules.lore.letters, MONSTER_STYLE, "monsters"),
        (f"{HEART}4{DOOMED}", Style(), f"Hp; {DOOMED} one blow kills"),
        ("z *", Style(), "asleep, stunned"),
        *[("}≈‡", Style(), "burning, wet, chilled")] * game.rules.is_certain,
        *(marks if game.rules.is_certain else ()),
        ("-2", figures.COST, "cost of moving there"),
        ("2b", figures.COST, "cost of striking b"),
        *((OWN_GLYPHS.get(it, it.glyph), STYLES[it.tone], name) for it, name in faces.items()),
    ]
