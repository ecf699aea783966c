"""A hero as a card. Its picture is the move itself, played by the rules on a tiny level."""

from functools import cache

from sixrooms.app import art
from sixrooms.app.frame import BOLD, PLAIN, Colour, Line, Style
from sixrooms.grammar import sentence
from sixrooms.rogue.engine.actions import OwnMove
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.foresight.forecast import preview
from sixrooms.rogue.level.faces import ITEM_FACES
from sixrooms.rogue.level.geometry import Direction, Rect
from sixrooms.rogue.rulebooks.delve import delve_heroes
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.views.cards.card import GILT, Card
from sixrooms.rogue.views.cards.snapshot import snapshot

_STAGES = {
    "shove": "h1,1 M1,2:boar",
    "vault": "h1,2 M1,3:boar",
    "shoot": "h1,1 M1,6:boar",
    "kindle": "h1,1 M1,5:boar",
}
_FACES = art.sheet(
    "warden thief ranger witch",
    """
    | ▄███▄ |  ▄█▄  |  ▄▄▄▀▀|   ▄█▀ |
    |██▀▀▀██|▄█▀▀▀█▄|▄█████▄|▄▄███▄▄|
    |███ ███|█ ▀ ▀ █| █▄█▄█ | █▄█▄█ |
    |▀██ ██▀|██▄▄▄██| ▀███▀ |█▀███▀█|
    """,
)
_SHADES = {"warden": art.STEEL, "thief": art.WATER, "ranger": art.LEAF, "witch": art.MAGIC}
_CELLS, _COLS = Rect(1, 1, 1, 6), 18
_NAME_COL = 10
_HEALTH = Style(Colour.RED, bold=True)
_MOVE = OwnMove(Direction.EAST)


def portrait(name: str) -> list[Line]:
    return art.shaded(_FACES[name], _SHADES[name])


@cache
def hero_card(name: str, key: str, rank: int) -> Card:
    move = delve_heroes()[name].move
    levels = read_file(f"3X8 {_STAGES[move]}", "", delve=True).levels
    game = game_of(levels, 0, Options(hero=name, rank=rank))
    face = art.shifted(portrait(name), 1)
    face[1] += ((_NAME_COL, sentence(name), BOLD),)
    face[2] += ((_NAME_COL, f"Hp {game.hero.max_hit_points}", _HEALTH),)
    kit = [
        (f"{ITEM_FACES[it.kind].glyph} {sentence(it.name)}", PLAIN) for it in game.hero.belongings
    ]
    return Card("", [*face, (), *_before_and_after(game, move)], kit, key=key)


def _before_and_after(game: Game, move: str) -> list[Line]:
    for monster in game.stage.monsters.values():
        monster.mood = Mood.HUNTING
    before = snapshot(game, _CELLS, {_MOVE.direction: preview(game, _MOVE)})
    game.rules.perform(game, _MOVE)
    caption = ((0, f"▼ {move} ▼".center(_COLS), GILT),)
    return [*before, caption, *snapshot(game, _CELLS)]
