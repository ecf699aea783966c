"""What is drawn on the ground's tiles: marks, costs, creatures, and what is aimed or under way."""

from collections.abc import Iterable, Mapping

from sixrooms.app.frame import Colour, Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import Monster, State
from sixrooms.rogue.foresight.forecast import Forecast, Mark, Preview
from sixrooms.rogue.level.faces import BOULDER, HERO
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import FIRE, Ground, Hazard
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.views.closeup.ground import Terrain, as_token, with_thing
from sixrooms.rogue.views.closeup.moments import Effect, Moment
from sixrooms.rogue.views.closeup.palettes import in_gas
from sixrooms.rogue.views.closeup.tiles import EDGES, HEART, Glyph, Tile
from sixrooms.rogue.views.fight_words import DOOMED, WARDED, WISP_TOKEN, has_danger, toll
from sixrooms.rogue.views.map_lines import WISP
from sixrooms.rogue.views.sights import what_stands_on
from sixrooms.rogue.views.tints import tints

ARROWS = dict(zip(DIRECTIONS, "▲◄►▼", strict=True))
THIN_ARROWS = dict(zip(DIRECTIONS, "↑←→↓", strict=True))  # For what is no monster's attack.
HERO_TOKEN = Style(bold=True, reverse=True, ink=16, paper=231)
_FOE_TOKEN = Style(Colour.YELLOW, bold=True, reverse=True, ink=16)
# By letter, so that kinds are told apart.
_FOE_PAPERS = (150, 183, 222, 218, 116, 153, 180, 215, 186, 147, 216, 158, 181)
_BOSS_TOKEN = Style(Colour.MAGENTA, bold=True, reverse=True, ink=16, paper=213)
_IDLE_TOKEN = Style(Colour.CYAN, bold=True, reverse=True, ink=16, paper=246)
_TINTS = dict(zip(Colour, (250, 203, 77, 220, 75, 177, 87), strict=True))

MARKED = Style(Colour.RED, reverse=True, ink=224, paper=167)
_MARKED_PAPERS = (167, 131)  # As on a chessboard, so that numbers side by side stay apart.
_OVER_A_GAP = Style(Colour.RED, bold=True, ink=217)
_COVERED = Style(Colour.BLUE, reverse=True, ink=189, paper=61)
_BRIGHT = Style(bold=True, ink=231)
_HEALTH = Style(Colour.RED, bold=True, ink=224)
COST = Style(Colour.RED, bold=True, reverse=True, ink=231, paper=160)
_DEATH = Style(Colour.RED, bold=True, reverse=True, ink=226, paper=196)
_WARDED = Style(Colour.CYAN, bold=True, reverse=True, ink=16, paper=116)
_SAFE = Style(Colour.GREEN, bold=True, ink=120)
_NO_COST = _SAFE._replace(paper=234)
_KILL = Style(Colour.GREEN, bold=True, reverse=True, ink=16, paper=120)
_BADGE = Style(Colour.CYAN, bold=True, ink=159)
_FLAME = Style(Colour.YELLOW, bold=True, ink=226)
_FLASH = Style(Colour.YELLOW, reverse=True, ink=160, paper=229)
_SHIELDS = dict(zip(DIRECTIONS, "▀[]▄", strict=True))
_BADGES = {State.ASLEEP: "z", State.STUNNED: "*"}
_AFFLICTIONS = {
    State.BURNING: Glyph(FIRE.glyph, _FLAME),
    State.WET: Glyph("≈", Style(Colour.BLUE, bold=True, ink=81)),
    State.CHILLED: Glyph("‡", Style(Colour.CYAN, bold=True, ink=195)),
}
_CHAMPION = Style(Colour.YELLOW, bold=True, reverse=True, underline=True, ink=16, paper=220)
_HELP = Style(Colour.MAGENTA, reverse=True, ink=225, paper=53)


class Figures(dict[Cell, Tile]):
    """Only the tiles that differ from the ground's."""

    def __init__(self, game: Game, terrain: Terrain) -> None:
        self._game, self._terrain = game, terrain
        stage = game.stage
        for cell in stage.gas:  # The map shows a thing rather than the gas over it.
            if cell in stage.items and cell in stage.sight:
                self[cell] = in_gas(self[cell], sum(cell) % 2 == 1)
        for cell, (_, style) in tints(stage, stage.remembered).items():
            tinted = style._replace(ink=_TINTS[style.colour])
            self[cell] = with_thing(self[cell], stage.memory_of(cell), tinted)

    def __missing__(self, cell: Cell) -> Tile:
        return self._terrain.tile(cell)

    def add_marks(self, marks: Mapping[Cell, Mark]) -> None:
        """Where nobody can stand, a mark only shows the way that it goes."""
        is_crowded = len({mark.source for mark in marks.values()}) > 1
        for cell, mark in marks.items():
            tile, way = self[cell], mark.source.direction_toward(cell)
            arrow = Glyph(ARROWS[way] if mark.is_line else "×", _BRIGHT._replace(colour=Colour.RED))
            if isinstance(face := self._game.stage.memory_of(cell), Ground) and face.is_gap:
                if mark.is_line:
                    self[cell] = tile._replace(centre=Glyph(arrow.text, _OVER_A_GAP))
                continue
            owner = self._game.stage.monsters[mark.source].letter * (
                is_crowded and not mark.is_line
            )
            tile = _flooded(tile, MARKED._replace(paper=_MARKED_PAPERS[sum(cell) % 2]))
            tile = tile._replace(label=Glyph(f"-{mark.damage}{owner}"[:3], _BRIGHT))
            self[cell] = tile._replace(left=arrow) if tile.centre else tile._replace(centre=arrow)

    def add_help(self) -> None:
        """Where it will come, and in how many turns."""
        game = self._game
        if is_delve(game) and game.help:
            letter = game.breeds[game.help.kind].letter
            for cell in game.help.cells:
                if cell not in game.stage.monsters and cell != game.hero.cell:
                    self._add_timed(cell, letter, f"in{game.help.turns}", _HELP)

    def add_wisp(self) -> None:
        """With its turns left. A mark takes its label."""
        game = self._game
        if is_delve(game) and (wisp := game.wisp) and not what_stands_on(game, wisp.cell):
            self._add_timed(wisp.cell, WISP, str(wisp.turns), WISP_TOKEN)

    def add_slides(self, forecast: Forecast) -> None:
        """Where a step onto ice would end, in a fight."""
        here, stage = self._game.hero.cell, self._game.stage
        for way, step in forecast.steps.items() if stage.fight else ():
            if step.hero not in (here, here.step(way)) and step.hero not in stage.monsters:
                self._add_ghost(step.hero, HERO)
                self._label(step.hero, _cost_label(step))

    def add_costs(self, forecast: Forecast) -> None:
        """Under the hero, that of waiting. A blow's is beside the monster's letter."""
        if not has_danger(forecast):
            return
        here, waiting = self._game.hero.cell, forecast.waiting
        for way, step in forecast.steps.items():
            cell = here.step(way)
            if cell in forecast.intents:
                self._add_price(cell, step)
            elif step.hero != here:
                would_land = step.wounds or step.warded
                if cell in forecast.marks and not would_land:
                    self[cell] = self._terrain.tile(cell)
                self._label(cell, _cost_label(step))
        colour = Colour.RED if waiting.wounds else Colour.GREEN
        ink = 160 if waiting.wounds else 24 if waiting.warded else 22
        style = Style(colour, bold=True, ink=ink, paper=HERO_TOKEN.paper)
        self._label(here, Glyph(_toll(waiting), style))

    def add_creatures(self, doomed: Iterable[Cell] = (), moment: Moment | None = None) -> None:
        game, doomed = self._game, {*doomed}
        places, to_come = (moment.places, moment.losses_to_come) if moment else ({}, {})
        for monster in dict.fromkeys([*seen_monsters(game), *filter(None, places)]):
            health = max(monster.hit_points + to_come.get(monster, 0), 0)
            self._add_monster(monster, places.get(monster, monster.cell), health, doomed)
        here = places.get(None, game.hero.cell)
        self[here] = as_token(self[here], HERO, HERO_TOKEN)

    def add_covered(self, previews: Mapping[Direction, Preview]) -> None:
        for way, preview in previews.items():
            for cell in preview.covered - {self._game.hero.cell}:
                tile = _flooded(self[cell], _COVERED)
                self[cell] = tile._replace(centre=tile.centre or Glyph(THIN_ARROWS[way], _BRIGHT))

    def add_fates(self, previews: Mapping[Direction, Preview]) -> None:
        """Where each would land, in brackets, and under each what it would lose."""
        game = self._game
        for preview in previews.values():
            if preview.hero != game.hero.cell:
                self._add_ghost(preview.hero, HERO)
                self._label(preview.hero, _cost_label(preview))
            for cell, fate in preview.fates.items():
                if fate.cell != cell:
                    self._add_ghost(fate.cell, game.stage.monsters[cell].letter)
                if fate.dies or fate.loss:
                    self._label(cell, Glyph(DOOMED if fate.dies else f"-{fate.loss}", _KILL))

    def add_effect(self, moment: Moment) -> None:
        cells, first = moment.cells, moment.cells[0]
        match moment.effect:
            case Effect.MISSILE:
                for cell in cells:
                    tile = _flooded(self[cell], _FLASH)
                    self[cell] = tile._replace(centre=tile.centre or Glyph("*", _FLASH))
            case Effect.BOULDER:
                self[cells[-1]] = self._terrain.bare_tile(cells[-1])
                self[first] = with_thing(self[first], BOULDER)
            case Effect.BLOW:
                label = Glyph(f"-{min(moment.amount, 99)}", _DEATH)
                self[first] = _flooded(self[first], _FLASH)._replace(label=label)
            case Effect.DEATH:
                self[first] = Tile("\\ // \\", _FLASH, centre=Glyph(DOOMED, _FLASH))
            case Effect.FALL:
                letter = self[first].centre or Glyph("o", _BRIGHT)
                speck = Glyph((letter.text, "°", "·")[moment.amount], _BRIGHT)
                self[first] = self._terrain.bare_tile(first)._replace(centre=speck)

    def _add_monster(self, monster: Monster, cell: Cell, health: int, doomed: set[Cell]) -> None:
        tile = as_token(self[cell], monster.letter, token_style(monster))
        if (monster.is_boss or monster.is_champion) and tile.left:
            tile = tile._replace(
                left=tile.left._replace(text="▟"), right=tile.left._replace(text="▙")
            )
        is_in_fire = self._game.stage.ground_at(cell).hazard is Hazard.FIRE
        states = dict.fromkeys([*monster.states, *[State.BURNING] * is_in_fire])
        if self._game.stage.is_sealed_off(monster.cell):
            states = {}
        badges = [_AFFLICTIONS.get(it) or Glyph(_BADGES[it], _BADGE) for it in states]
        if way := monster.facing_shown:
            badges.insert(0, Glyph((ARROWS if monster.threatens else _SHIELDS)[way], _BRIGHT))
        sides = ("left", "right") if way is Direction.WEST else ("right", "left")
        edges = {"left": tile.left, "right": tile.right} | dict(zip(sides, badges, strict=False))
        label = (
            Glyph(f"{HEART}{health}{DOOMED}"[-3:], _SAFE)
            if monster.cell in doomed
            else Glyph(f"{HEART}{min(health, 999)}"[-3:], _HEALTH)
        )
        if monster.is_boss:  # It fills its tile.
            label = label._replace(style=token_style(monster))
        self[cell] = tile._replace(left=edges["left"], right=edges["right"], label=label)

    def _add_price(self, cell: Cell, blow: Preview) -> None:
        if not (amount := blow.wounds or blow.warded):
            return
        text = "!" if blow.is_fatal else str(amount) if amount < 10 else "+"
        tile, price = self[cell], _cost_label(blow)._replace(text=text)
        if tile.left and tile.left.text in EDGES:
            self[cell] = tile._replace(left=price)
        else:
            self[cell] = tile._replace(right=price)

    def _add_timed(self, cell: Cell, letter: str, turns: str, style: Style) -> None:
        tile = _bracketed(_flooded(self[cell], style), letter, style._replace(bold=True))
        self[cell] = tile._replace(sign="", shade=234, label=Glyph(turns, style))

    def _add_ghost(self, cell: Cell, letter: str) -> None:
        self[cell] = _bracketed(_flooded(self[cell], _COVERED), letter, _BRIGHT)

    def _label(self, cell: Cell, label: Glyph) -> None:
        self[cell] = self[cell]._replace(label=label)


def token_style(monster: Monster) -> Style:
    if State.STUNNED in monster.states:
        return _IDLE_TOKEN
    if monster.is_champion:
        return _CHAMPION
    paper = _FOE_PAPERS[ord(monster.letter) % len(_FOE_PAPERS)]
    return _BOSS_TOKEN if monster.is_boss else _FOE_TOKEN._replace(paper=paper)


def _flooded(tile: Tile, style: Style) -> Tile:
    """In another colour, with only the ground's sign left of its texture."""
    sign = tile.sign or " "
    return tile._replace(texture=f"{sign}  {sign}  ", style=style, foot=None, shade=0)


def _bracketed(tile: Tile, letter: str, style: Style) -> Tile:
    left, centre, right = (Glyph(char, style) for char in f"({letter})")
    return tile._replace(left=left, centre=centre, right=right)


def _toll(preview: Preview) -> str:
    return (f"-{preview.wounds}+" if preview.healed else toll(preview, WARDED))[-3:]


def _cost_label(preview: Preview) -> Glyph:
    spared = _WARDED if preview.warded or preview.healed else _NO_COST
    return Glyph(_toll(preview), _DEATH if preview.is_fatal else COST if preview.cost else spared)
